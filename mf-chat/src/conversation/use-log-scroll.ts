import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';

/** Within this distance of the end, the member counts as following the conversation. */
const END_SLACK_PX = 48;

interface LogScroll {
  scroller: RefObject<HTMLDivElement | null>;
  atEnd: boolean;
  onScroll: () => void;
  toEnd: () => void;
}

/**
 * Keeps a log at its end until the member scrolls up, and in place when older messages come in above.
 * Safari has no scroll anchoring, so the place is kept by hand.
 */
export function useLogScroll(oldest: number | undefined): LogScroll {
  const scroller = useRef<HTMLDivElement>(null);
  const [atEnd, setAtEnd] = useState(true);
  const last = useRef({ oldest, height: 0, top: 0, atEnd });

  function follow(following: boolean): void {
    last.current.atEnd = following;
    setAtEnd(following);
  }

  useLayoutEffect(() => {
    const log = scroller.current;
    if (!log) return;
    if (last.current.atEnd) log.scrollTop = log.scrollHeight;
    else if (oldest !== last.current.oldest) log.scrollTop += log.scrollHeight - last.current.height;
    last.current = { ...last.current, oldest, height: log.scrollHeight, top: log.scrollTop };
  });

  // The composer grows, a keyboard opens or the font arrives.
  useEffect(() => {
    const log = scroller.current;
    if (!log) return;
    const sizes = new ResizeObserver(() => {
      if (last.current.atEnd) log.scrollTop = log.scrollHeight;
      last.current.height = log.scrollHeight;
    });
    for (const element of [log, ...log.children]) sizes.observe(element);
    return () => sizes.disconnect();
  }, []);

  function onScroll(): void {
    if (!scroller.current) return;
    const { scrollTop, scrollHeight, clientHeight } = scroller.current;
    // Only a move upwards leaves the end: a log that has just grown is away from it as well.
    if (scrollHeight - scrollTop - clientHeight <= END_SLACK_PX) follow(true);
    else if (scrollTop < last.current.top) follow(false);
    last.current.top = scrollTop;
  }

  return { scroller, atEnd, onScroll, toEnd: () => follow(true) };
}
