import { session } from '@kindling/shared/session';

const FIRST_POLL_MS = 5000;
const POLL_INTERVAL_MS = 60_000;
const POLL_INTERVAL_WITH_PUSH_MS = 300_000;

/** The safety net under the live events. Gives the function that stops it. */
export function startPolling(): () => void {
  let timer = setTimeout(poll, FIRST_POLL_MS);

  function poll(): void {
    timer = setTimeout(poll, session.push.isSubscribed ? POLL_INTERVAL_WITH_PUSH_MS : POLL_INTERVAL_MS);
    session.live.emit({ type: 'catch-up' });
  }
  return () => clearTimeout(timer);
}
