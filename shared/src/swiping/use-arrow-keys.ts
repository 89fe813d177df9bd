import type { SwipeChoice } from '../contract';
import { useEffect, useEffectEvent } from 'react';

const KEYS: Partial<Record<string, SwipeChoice>> = { ArrowLeft: 'pass', ArrowRight: 'like' };
const HAS_OWN_KEYS = 'dialog, [popover], [role=menu], input, select, textarea';

export function useArrowKeys(onChoice: (choice: SwipeChoice) => void): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const choice = KEYS[event.key];
    // A key that is held down would run through the deck, and with Alt an arrow is the browser's Back.
    if (!choice || event.repeat || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (document.querySelector('dialog[open]') || document.activeElement?.closest(HAS_OWN_KEYS)) return;
    event.preventDefault();
    onChoice(choice);
  });
  useEffect(() => {
    document.addEventListener('keydown', press);
    return () => document.removeEventListener('keydown', press);
  }, []);
}
