import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Cap = styled.kbd`
  display: inline-block;
  min-width: 20px;
  border: 1px solid;
  border-radius: 6px;
  font: inherit;
  font-size: 0.75rem;
  line-height: 18px;
  text-align: center;
  text-transform: uppercase;
`;

/** Put it in a control that has `aria-keyshortcuts`. */
export function Key({ letter }: { letter: string }): ReactNode {
  return <Cap aria-hidden>{letter}</Cap>;
}

/** Acts on single letters, but not on one that is held down, typed into a field or meant for a dialog. */
export function useKeys(actions: Partial<Record<string, () => void>>): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
    const isTyping = target instanceof Element && target.matches('input, textarea, select');
    const action = actions[key.toLowerCase()];
    if (!action || repeat || ctrlKey || metaKey || altKey || isTyping) return;
    if (document.querySelector('dialog[open]')) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
