import { useT } from '@kindling/shared/i18n';
import { color, size } from '@kindling/shared/theme';
import { IconButton, useMedia } from '@kindling/shared/ui';
import { Smile } from 'lucide';
import { observer } from 'mobx-react-lite';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { lazyPart } from '../lazy-part';
import type { Draft } from '../stores/draft';

const EmojiPicker = lazyPart(() => import('../emoji/emoji-picker'));

/** Safari ends a composition before the Enter that confirms it, and marks that key only by this code. */
const IME_KEY_CODE = 229;

/** A hidden copy of the text shares the field's cell, and so gives it its height. */
const Grower = styled.div`
  display: grid;
  grid-area: field;
  grid-template-columns: minmax(0, 1fr);

  &::after {
    content: attr(data-text) ' ';
    overflow: hidden;
    visibility: hidden;
    white-space: pre-wrap;
  }

  &::after,
  textarea {
    grid-area: 1 / 1;
    min-height: ${size.control};
    max-height: min(164px, 25dvh);
    padding: 13.5px 48px 13.5px 20px;
    border: 1.5px solid ${color.border};
  }

  textarea {
    border-radius: 26px;
    background: ${color.surface};
    resize: none;
    scrollbar-width: none;

    &::placeholder {
      color: ${color.muted};
    }

    &[aria-invalid='true'] {
      border-color: ${color.danger};
    }
  }
`;

const EmojiButton = styled(IconButton)`
  grid-area: 1 / 1;
  place-self: end;
  margin: 4px;
`;

/** Hears Escape for the field and the picker, which each have their own place in the composer's grid. */
const Group = styled.div`
  display: contents;
`;

function isComposing({ nativeEvent }: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  return nativeEvent.isComposing || nativeEvent.keyCode === IME_KEY_CODE;
}

interface MessageFieldProps {
  draft: Draft;
  name: string;
  describedBy: string;
  onWrite: (text: string) => void;
  onEnter: () => void;
}

export const MessageField = observer(function MessageField(props: MessageFieldProps): ReactNode {
  const { draft, name, describedBy, onWrite, onEnter } = props;
  const t = useT();
  const field = useRef<HTMLTextAreaElement>(null);
  const [picking, setPicking] = useState(false);
  // An on-screen keyboard has no Shift+Enter for a new line, and would cover the chat if it opened by itself.
  const touch = useMedia('(pointer: coarse)');

  useEffect(() => {
    if (touch) return;
    field.current?.focus();
    field.current?.setSelectionRange(field.current.value.length, field.current.value.length);
  }, [touch]);

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || touch || isComposing(event)) return;
    event.preventDefault();
    onEnter();
  }

  function insert(emoji: string): void {
    if (!field.current) return;
    field.current.setRangeText(emoji, field.current.selectionStart, field.current.selectionEnd, 'end');
    onWrite(field.current.value);
  }

  function closeOnEscape({ key }: KeyboardEvent): void {
    if (key !== 'Escape' || !picking) return;
    setPicking(false);
    field.current?.focus();
  }

  return (
    <Group onKeyDown={closeOnEscape}>
      <Grower data-text={draft.text}>
        <textarea
          ref={field}
          rows={1}
          dir="auto"
          aria-label={t('chat.composer.label', { name })}
          aria-describedby={describedBy}
          aria-invalid={draft.isTooLong}
          placeholder={t('chat.composer.placeholder')}
          value={draft.text}
          onChange={(event) => onWrite(event.target.value)}
          onKeyDown={sendOnEnter}
        />
        <EmojiButton
          icon={Smile}
          label={t('chat.emoji')}
          aria-expanded={picking}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => setPicking(!picking)}
        />
      </Grower>
      {picking && <EmojiPicker onPick={insert} onClose={() => setPicking(false)} />}
    </Group>
  );
});
