import type { LiveEvent } from '@kindling/shared/contract';
import { session } from '@kindling/shared/session';

const RECONNECT_DELAY_MS = 5000;

/** Passes the server's events on to the session. Gives the function that disconnects. */
export function connectLive(): () => void {
  let source: EventSource;
  let retry: number | undefined;

  function connect(): void {
    source = new EventSource('/api/events');
    source.onmessage = ({ data }: MessageEvent<string>) => session.live.emit(JSON.parse(data) as LiveEvent);
    // Also the first time: something may have happened since the server wrote the page.
    source.onopen = () => session.live.emit({ type: 'catch-up' });
    source.onerror = () => {
      // The browser tries again by itself after a lost connection, but not after a refusal.
      if (source.readyState !== EventSource.CLOSED) return;
      retry = window.setTimeout(connect, RECONNECT_DELAY_MS);
      session.live.emit({ type: 'account' });
    };
  }

  connect();
  return () => {
    source.close();
    clearTimeout(retry);
  };
}
