import { useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { color, from, media, motion, onPage, onPlum, radius, shadow } from '@kindling/shared/theme';
import { X } from 'lucide';
import {
  useLayoutEffect,
  useRef,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { css, keyframes, styled } from 'styled-components';
import { IconButton } from './button';

const rise = keyframes`
  from {
    opacity: 0;
    translate: 0 32px;
  }
`;

const plum = css`
  ${onPlum}
  height: 100dvh;
  max-height: none;
  border-radius: 0;
  background: radial-gradient(circle at 50% 30%, ${color.glow}, ${color.ink} 70%);
`;

const Frame = styled.dialog<{ $tone: 'plum' | undefined }>`
  width: 100%;
  max-width: none;
  max-height: calc(100dvh - 24px);
  margin: auto 0 0;
  padding: 0;
  border: 0;
  border-radius: ${radius.sheet} ${radius.sheet} 0 0;
  outline: 0;
  background: ${color.surface};
  box-shadow: ${shadow.modal};
  ${onPage}
  overscroll-behavior: contain;
  ${({ $tone }) => $tone === 'plum' && plum}

  &::backdrop {
    background: #170a24b8;
  }

  ${media.motion} {
    animation: ${rise} ${motion.sheet};
  }

  ${from.sm} {
    width: 480px;
    height: fit-content;
    max-height: calc(100dvh - 48px);
    margin: auto;
    border-radius: ${radius.sheet};
  }
`;

const Body = styled.div`
  display: flex;
  flex-direction: column;
  min-height: 100%;
  padding: 24px 20px max(20px, env(safe-area-inset-bottom));

  ${from.sm} {
    padding: 28px;
  }
`;

const Close = styled(IconButton)`
  position: absolute;
  top: 12px;
  right: 12px;
  z-index: 1;
`;

interface DialogProps {
  /** Its name for a screen reader. The visible heading is one of the children. */
  label: string;
  onClose: () => void;
  /** Full-screen plum on a phone. */
  tone?: 'plum' | undefined;
  /** Only its close button closes it. */
  persistent?: boolean | undefined;
  children: ReactNode;
}

/** A bottom sheet on a phone and a centred dialog otherwise. It is open for as long as it is rendered. */
export function Dialog({ label, onClose, tone, persistent = false, children }: DialogProps): ReactNode {
  const t = useT();
  const frame = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = frame.current;
    const { modals } = session;
    modals.countDialog(1);
    dialog?.showModal();
    dialog?.focus();
    return () => {
      // Closing, before it leaves the page, is what gives the focus back.
      dialog?.close();
      modals.countDialog(-1);
    };
  }, []);

  function dismiss(event: SyntheticEvent | PointerEvent): void {
    // A file picker inside sends `cancel` too.
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    if (!persistent) onClose();
  }

  // Closed and reopened, it would let a click through to the page in between.
  function ignoreEscape(event: KeyboardEvent): void {
    const isOwn = (event.target as Element).closest('dialog') === event.currentTarget;
    if (persistent && isOwn && event.key === 'Escape') event.preventDefault();
  }

  // A browser closes a dialog on the second request, such as Android's Back, whatever the page says.
  function stayOpen({ currentTarget: dialog }: SyntheticEvent<HTMLDialogElement>): void {
    if (!persistent && !dialog.open) onClose();
    else if (dialog.isConnected && !dialog.open) dialog.showModal();
  }

  return (
    <Frame
      ref={frame}
      aria-label={label}
      tabIndex={-1}
      $tone={tone}
      onCancel={dismiss}
      onKeyDown={ignoreEscape}
      onPointerDown={dismiss}
      onClose={stayOpen}
    >
      <Body>
        <Close icon={X} label={t('shared.close')} onClick={onClose} />
        {children}
      </Body>
    </Frame>
  );
}
