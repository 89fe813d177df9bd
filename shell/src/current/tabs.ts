import type { Language } from '@kindling/shared/rules';
import type { SessionEvent } from '@kindling/shared/session';

/** What the tabs of one site tell each other. A tab may run another release, so only add to this. */
export type TabMessage =
  | { type: 'login'; member: number | undefined }
  | { type: 'language'; language: Language }
  | { type: 'event'; member: number; event: SessionEvent };

export interface Tabs {
  tell(message: TabMessage): void;
  close(): void;
}

export function joinTabs(onMessage: (message: TabMessage) => void): Tabs {
  const channel = new BroadcastChannel('kindling');
  channel.onmessage = ({ data }: MessageEvent<TabMessage>) => onMessage(data);
  return { tell: (message) => channel.postMessage(message), close: () => channel.close() };
}
