import type { LiveEvent } from '@kindling/shared/contract';

const RECONNECT_DELAY_MS = 5000;

interface Listeners {
  onEvent: (event: LiveEvent) => void;
  /** Whatever happened before this moment was missed. */
  onOpen: () => void;
  onRefused: () => void;
}

/** Holds the stream of the member's events open. Gives the function that disconnects. */
export function connectLive({ onEvent, onOpen, onRefused }: Listeners): () => void {
  let source: EventSource;
  let retry: number | undefined;

  function connect(): void {
    source = new EventSource('/api/events');
    source.onmessage = ({ data }: MessageEvent<string>) => onEvent(JSON.parse(data) as LiveEvent);
    source.onopen = onOpen;
    source.onerror = () => {
      // The browser tries again by itself after a lost connection, but not after a refusal.
      if (source.readyState !== EventSource.CLOSED) return;
      retry = window.setTimeout(connect, RECONNECT_DELAY_MS);
      onRefused();
    };
  }

  connect();
  return () => {
    source.close();
    clearTimeout(retry);
  };
}
