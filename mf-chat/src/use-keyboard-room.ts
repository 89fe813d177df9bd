import { useEffect, useRef, type RefObject } from 'react';

/**
 * Pads an element that fills the screen down to the part that a keyboard leaves in view.
 * Other browsers shrink the page; Safari lays the keyboard over it and pushes the header out at the top.
 */
export function useKeyboardRoom(): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const view = window.visualViewport;
    if (!view) return undefined;

    const fit = (): void => {
      if (!element.current) return;
      const covered = document.documentElement.clientHeight - view.height;
      // A pinch makes the view smaller too.
      const open = view.scale === 1 && covered > 1;
      const { top, bottom } = element.current.getBoundingClientRect();
      const shift = view.pageTop - window.scrollY;
      Object.assign(element.current.style, {
        paddingTop: open ? `${Math.max(0, shift - top)}px` : '',
        paddingBottom: open ? `${Math.max(0, bottom - shift - view.height)}px` : '',
      });
    };
    view.addEventListener('resize', fit);
    view.addEventListener('scroll', fit);
    return () => {
      view.removeEventListener('resize', fit);
      view.removeEventListener('scroll', fit);
    };
  }, []);

  return element;
}
