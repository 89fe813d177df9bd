import { session, type SessionEvent } from '@kindling/shared/session';
import { reaction } from 'mobx';
import { connectLive } from './live-connection';
import { startPolling } from './polling';

function outdatedBy(event: SessionEvent): { refresh(): Promise<void> }[] {
  const { user, chats, likes } = session;
  switch (event.type) {
    case 'catch-up':
      return [user, chats, likes];
    case 'account':
      return [user];
    case 'message':
    case 'read':
      return [chats];
    case 'like':
    case 'match':
      return [likes];
    // The server may be newer than this shell.
    default:
      return [];
  }
}

function follow(event: SessionEvent): void {
  if (event.type === 'match') session.modals.open({ parcel: 'match', props: { profile: event.profile } });
  // A refresh that fails is made up for by the next poll.
  for (const store of outdatedBy(event)) store.refresh().catch(() => undefined);
}

/** Keeps the session's stores up to date for as long as someone is logged in. */
export function stayCurrent(): () => void {
  let stops: (() => void)[] = [];
  function restart(member?: number): void {
    for (const stop of stops) stop();
    stops = member === undefined ? [] : [session.live.subscribe(follow), connectLive(), startPolling()];
  }
  const dispose = reaction(() => session.user.id, restart, { fireImmediately: true });
  return () => {
    dispose();
    restart();
  };
}
