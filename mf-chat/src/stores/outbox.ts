import type { Message } from '@kindling/shared/contract';
import { api, ApiError, newIdempotencyKey } from '@kindling/shared/http';
import { session } from '@kindling/shared/session';
import { makeAutoObservable, observableRef, reaction } from 'mobx';
import type { Draft } from './draft';
import { TabMemory } from './tab-memory';
import type { Thread } from './thread';

export interface Outgoing {
  /** The same for every try, so that it is sent and paid for once. */
  key: string;
  text: string;
  written_at: string;
  /** The id of the thread's latest message at the time of writing. */
  after: number;
}

function isOutbox(stored: unknown): stored is Outgoing[] {
  const isOutgoing = (item: Partial<Outgoing> | null): boolean =>
    typeof item?.key === 'string' && typeof item.text === 'string' && Date.parse(String(item.written_at)) > 0;
  return Array.isArray(stored) && stored.every(isOutgoing);
}

/** Trying again cannot help after these, as it can after a lost connection or a rate limit. */
function isRefusal({ status }: ApiError): boolean {
  return status >= 400 && status < 500 && status !== 408 && status !== 429;
}

/** Messages to one partner that the server has not confirmed. They go out one at a time, in order. */
export class Outbox {
  waiting: Outgoing[];

  private sending = false;
  /** The key that each delivered message was sent under, by its id. */
  private readonly keys = new Map<number, string>();
  private readonly login = session.user.login;

  constructor(
    private readonly thread: Thread,
    private readonly draft: Draft,
  ) {
    const memory = new TabMemory(`outbox.${thread.partner}`, isOutbox);
    this.waiting = memory.read() ?? [];
    makeAutoObservable<this, 'login'>(this, { waiting: observableRef, login: false });
    reaction(
      () => this.waiting,
      (waiting) => memory.write(waiting.length > 0 ? waiting : undefined),
    );
    reaction(
      () => thread.messages,
      () => this.settleEcho(),
    );
  }

  get hasFailed(): boolean {
    return !this.sending && this.waiting.length > 0;
  }

  /** Stays the same from writing to delivery, so that a message is shown and announced once. */
  keyOf({ id }: Message): string {
    return this.keys.get(id) ?? String(id);
  }

  sendDraft(): void {
    if (!this.draft.isSendable) return;
    const outgoing = {
      key: newIdempotencyKey(),
      text: this.draft.text.trim(),
      written_at: new Date().toISOString(),
      after: this.thread.latest?.id ?? 0,
    };
    this.waiting = [...this.waiting, outgoing];
    this.draft.write('');
    this.flush();
  }

  flush(): void {
    const [next] = this.waiting;
    if (this.sending || !next) return;
    this.sending = true;
    const input = { params: { id: this.thread.partner }, body: { text: next.text } };
    api('POST /api/members/{id}/messages', input, { idempotencyKey: next.key }).then(
      ({ message, credits }) => this.delivered(next, message, credits),
      (error: unknown) => this.failed(ApiError.from(error)),
    );
  }

  /** Moves what is waiting back into the composer. */
  takeBack(refusal?: ApiError): void {
    this.draft.restore(
      this.waiting.map(({ text }) => text),
      refusal,
    );
    this.waiting = [];
  }

  private delivered(outgoing: Outgoing, message: Message, credits: number): void {
    // What is left must not go out in the name of whoever logged in next.
    if (session.user.login !== this.login) return;
    this.sending = false;
    this.settle(outgoing, message);
    this.thread.addSent(message);
    session.user.update({ credits });
    // A first message uses up a conversation, and the answer to a repeat holds an old balance.
    void Promise.allSettled([session.user.refresh(), session.chats.refresh()]);
    this.flush();
  }

  private failed(error: ApiError): void {
    this.sending = false;
    if (!isRefusal(error)) return;
    this.takeBack(error);
    if (session.user.current) void Promise.allSettled([session.user.refresh(), this.thread.refresh()]);
  }

  /** The thread can learn of a message before its answer comes, or although that answer was lost. */
  private settleEcho(): void {
    const [first] = this.waiting;
    if (!first) return;
    const echo = this.thread.messages.find(
      ({ id, sender, text }) => id > first.after && sender !== this.thread.partner && text === first.text,
    );
    if (echo) this.settle(first, echo);
  }

  private settle(outgoing: Outgoing, { id }: Message): void {
    if (!this.waiting.includes(outgoing)) return;
    this.keys.set(id, outgoing.key);
    this.waiting = this.waiting
      .filter((other) => other !== outgoing)
      .map((other) => ({ ...other, after: Math.max(other.after, id) }));
  }
}
