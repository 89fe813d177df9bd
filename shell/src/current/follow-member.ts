import { session, type SessionEvent } from '@kindling/shared/session';
import { leadTabs } from './leadership';
import { connectLive } from './live-connection';
import { startPolling } from './polling';
import type { Tabs } from './tabs';

function outdatedBy(event: SessionEvent): { refresh(): Promise<void> }[] {
  const { user, chats, likes } = session;
  switch (event.type) {
    case 'catch-up':
      return [user, chats, likes];
    case 'account':
      return [user];
    case 'message':
    case 'message-changed':
    case 'read':
    case 'chat-deleted':
      return [chats];
    case 'like':
    case 'match':
      return [likes];
    case 'block':
    case 'profile':
      return [chats, likes];
    // The server may be newer than this shell.
    default:
      return [];
  }
}

/** Keeps a member's stores up to date, by polling and by live events. Gives the function that stops that. */
export function followMember(member: number, tabs: Tabs): () => void {
  // Until the first poll, that poll will fetch whatever the stream missed.
  let hasPolled = false;

  function refresh(event: SessionEvent): void {
    hasPolled ||= event.type === 'catch-up';
    // A refresh that fails is made up for by the next poll.
    for (const store of outdatedBy(event)) store.refresh().catch(() => undefined);
  }

  function spread(event: SessionEvent): void {
    tabs.tell({ type: 'event', member, event });
    if (event.type !== 'catch-up' || hasPolled) session.live.emit(event);
    // Only in the leading tab, which is the one that the member saw last.
    if (event.type === 'match') session.modals.open({ parcel: 'match', props: { profile: event.profile } });
  }

  const stops = [
    session.live.subscribe(refresh),
    startPolling(),
    leadTabs(() =>
      connectLive({
        onEvent: spread,
        onOpen: () => spread({ type: 'catch-up' }),
        onRefused: () => spread({ type: 'account' }),
      }),
    ),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
