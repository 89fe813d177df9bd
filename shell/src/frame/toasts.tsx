import { useT } from '@kindling/shared/i18n';
import { session, type Toast } from '@kindling/shared/session';
import { color, from, layer, radius, shadow, size } from '@kindling/shared/theme';
import { Icon, IconButton } from '@kindling/shared/ui';
import { Check, CircleAlert, X } from 'lucide';
import { observer } from 'mobx-react-lite';
import { useEffect, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';

const SHOWN_FOR_MS = 5000;

const Corner = styled.div`
  position: fixed;
  inset: auto 0 calc(${size.dock} + 24px);
  z-index: ${layer.toast};
  display: grid;
  gap: 8px;
  width: min(350px, 100% - 2 * ${size.gutter});
  margin-inline: auto;

  ${from.md} {
    inset: 92px 24px auto auto;
  }
`;

const Box = styled.div`
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 6px 4px 6px 12px;
  border: 1.5px solid ${color.text};
  border-radius: ${radius.banner};
  background: ${color.surface};
  box-shadow: ${shadow.floating};
  font-weight: 700;

  p {
    flex: 1;
    min-width: 0;
  }
`;

const Status = styled.span<{ $failed: boolean }>`
  padding: 7px;
  border-radius: 50%;
  background: ${({ $failed }) => ($failed ? color.zero : color.secondary)};
  color: ${({ $failed }) => ($failed ? color.onPlum : color.ink)};
`;

function ToastBox({ toast: { id, kind, text } }: { toast: Toast }): ReactNode {
  const t = useT();
  const [held, setHeld] = useState(false);
  const failed = kind === 'error';

  useEffect(() => {
    const timer = failed || held ? undefined : setTimeout(() => session.toasts.dismiss(id), SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [id, failed, held]);

  const hold = (): void => setHeld(true);
  const release = (): void => setHeld(false);
  return (
    <Box onPointerEnter={hold} onPointerLeave={release} onFocus={hold} onBlur={release}>
      <Status $failed={failed}>
        <Icon icon={failed ? CircleAlert : Check} size={18} />
      </Status>
      <p>{text}</p>
      <IconButton icon={X} label={t('shared.close')} onClick={() => session.toasts.dismiss(id)} />
    </Box>
  );
}

export const Toasts = observer(function Toasts(): ReactNode {
  return (
    <Corner aria-live="polite">
      {session.toasts.shown.map((toast) => (
        <ToastBox key={toast.id} toast={toast} />
      ))}
    </Corner>
  );
});
