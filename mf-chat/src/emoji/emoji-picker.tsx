import { useT } from '@kindling/shared/i18n';
import { color, radius, size } from '@kindling/shared/theme';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';

/** The common ones, all old enough for every device. A phone's keyboard has the rest. */
const EMOJI = [
  '😀 😄 😁 😂 🤣 😅 😊 🙂 😉 😇 🥰 😍 🤩 😘 😚 😋 😜 🤗 🤭 🤔 😏 😌 😎 🥳 😳 🥺 😮 😬 🙄 😴 😢 😭 🙈 🙃',
  '❤️ 🧡 💛 💚 💙 💜 💕 💘 💋 🔥 ✨ 💯 👋 👍 👎 👌 🤞 👏 🙌 🙏 💪 👀 💃 🕺',
  '🌹 🌻 🌷 🍀 ☀️ 🌙 ⭐ 🌈 ❄️ 🌊 🐶 🐱 🦋 ☕ 🍷 🥂 🍻 🍕 🍝 🍣 🍓 🍫 🍰 🍦',
  '🎉 🎁 🎶 🎸 🎬 📚 📷 🎨 ⚽ 🚲 ✈️ 🏖️ ⛺ 🏡',
].flatMap((group) => group.split(' '));

const Panel = styled.div`
  display: grid;
  grid-area: emoji;
  grid-template-columns: repeat(auto-fill, minmax(${size.target}, 1fr));
  max-height: min(160px, 22dvh);
  margin-bottom: 10px;
  padding: 4px;
  overflow-y: auto;
  border-radius: ${radius.card};
  background: ${color.sunken};
  scrollbar-width: thin;

  button {
    height: ${size.target};
    border-radius: ${radius.field};
    font-size: 1.5rem;
    text-align: center;
    outline-offset: -3px;

    &:hover {
      background: ${color.surface};
    }
  }
`;

interface EmojiPickerProps {
  onPick: (emoji: string) => void;
  onClose: () => void;
}

/** One tab stop, with the arrow keys inside it. */
export default function EmojiPicker({ onPick }: EmojiPickerProps): ReactNode {
  const t = useT();
  const panel = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState(0);

  function move(event: KeyboardEvent): void {
    const buttons = [...(panel.current?.querySelectorAll('button') ?? [])];
    const row = buttons.filter(({ offsetTop }) => offsetTop === buttons[0]?.offsetTop).length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[event.key];
    if (!step) return;
    event.preventDefault();
    buttons[current + step]?.focus();
  }

  return (
    <Panel ref={panel} role="toolbar" aria-label={t('chat.emoji')} onKeyDown={move}>
      {EMOJI.map((emoji, index) => (
        <button
          key={emoji}
          type="button"
          tabIndex={index === current ? 0 : -1}
          onFocus={() => setCurrent(index)}
          // The field keeps the focus, and with it the caret.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onPick(emoji)}
        >
          {emoji}
        </button>
      ))}
    </Panel>
  );
}
