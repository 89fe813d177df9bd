import { useEffect, useLayoutEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { runEffectsBeforeInput } from './early-input';

// `act` would run the effects itself.
beforeAll(() => Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: false }));

test.each(['pointerdown', 'keydown', 'beforeinput'])(
  'a %s between a commit and its effects reaches the listener that they add',
  async (type) => {
    const heard = jest.fn();
    function Listener({ onCommit }) {
      useLayoutEffect(() => void onCommit());
      useEffect(() => {
        document.addEventListener(type, heard);
        return () => document.removeEventListener(type, heard);
      }, []);
      return null;
    }
    runEffectsBeforeInput();
    const root = createRoot(document.createElement('div'));

    await new Promise((resolve) => root.render(<Listener onCommit={resolve} />));
    document.body.dispatchEvent(new Event(type, { bubbles: true }));

    expect(heard).toHaveBeenCalledTimes(1);
    root.unmount();
  },
);
