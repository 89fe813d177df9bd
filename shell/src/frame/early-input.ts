import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';

/** Each comes before the browser changes a control, so a render cannot undo that change. */
const FIRST_EVENTS = ['pointerdown', 'keydown', 'beforeinput'];

/**
 * React runs effects some time after the paint, and a busy browser delivers input in between. A key would then find
 * no listener, and a field that does not follow its store yet would drop what was typed. Any render first runs the
 * waiting effects of every root, so an empty one goes ahead of each input.
 */
export function runEffectsBeforeInput(): void {
  let root: Root | undefined;
  function renderNothing(): void {
    root ??= createRoot(document.createDocumentFragment());
    flushSync(() => root?.render(null));
  }
  for (const type of FIRST_EVENTS) addEventListener(type, renderNothing, { capture: true, passive: true });
}
