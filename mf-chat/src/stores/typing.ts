import { beacon } from '@kindling/shared/http';
import { perMember, type SessionEvent } from '@kindling/shared/session';
import { makeAutoObservable } from 'mobx';

const TELL_EVERY_MS = 3000;
const SHOW_FOR_MS = 5000;

/** Who is typing to the member. A mark ends by itself, so a closed tab leaves none behind. */
class Typing {
  private readonly timers = new Map<number, ReturnType<typeof setTimeout>>();
  private told = { partner: 0, at: 0 };

  constructor() {
    makeAutoObservable(this);
  }

  has(partner: number): boolean {
    return this.timers.has(partner);
  }

  follow(event: SessionEvent): void {
    if (event.type !== 'typing' && event.type !== 'message') return;
    const { profile } = event;
    this.end(profile);
    if (event.type === 'typing')
      this.timers.set(
        profile,
        setTimeout(() => this.end(profile), SHOW_FOR_MS),
      );
  }

  /** Call it for every key. */
  tell(partner: number): void {
    if (partner === this.told.partner && Date.now() - this.told.at < TELL_EVERY_MS) return;
    this.told = { partner, at: Date.now() };
    beacon('POST /api/members/{id}/typing', { params: { id: partner } });
  }

  private end(partner: number): void {
    clearTimeout(this.timers.get(partner));
    this.timers.delete(partner);
  }
}

export const typing = perMember(() => new Typing());
