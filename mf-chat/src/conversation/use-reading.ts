import { useEffect, useSyncExternalStore } from 'react';
import type { Thread } from '../stores/thread';

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Marks the partner's messages as read while the member can see the latest of them. */
export function useReading(thread: Thread, atEnd: boolean): void {
  const visible = useSyncExternalStore(onVisibilityChange, () => document.visibilityState === 'visible');
  const { messages } = thread;

  useEffect(() => {
    // Each poll renews `messages`, so a mark that fails is tried again.
    if (visible && atEnd) thread.markRead().catch(() => undefined);
  }, [thread, messages, visible, atEnd]);
}
