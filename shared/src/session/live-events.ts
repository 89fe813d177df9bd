import type { LiveEvent } from '../contract';

/** `catch-up` comes after a time without a connection, and with each poll: events may have been missed. */
export type SessionEvent = LiveEvent | { type: 'catch-up' };

/** The shell holds the one connection, and every package listens here. */
export class LiveEvents {
  private readonly listeners = new Set<(event: SessionEvent) => void>();

  /** Gives the function that ends the subscription. */
  subscribe(listener: (event: SessionEvent) => void): () => void {
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
    };
  }

  emit(event: SessionEvent): void {
    for (const listener of [...this.listeners]) listener(event);
  }
}
