import type { Message } from '@kindling/shared/contract';
import { ApiError, newIdempotencyKey } from '@kindling/shared/http';
import { session } from '@kindling/shared/session';
import { makeAutoObservable, observableRef, reaction } from 'mobx';
import type { Draft } from './draft';
import { isOutbox, post, saysTheSame, type Chosen, type Outgoing } from './outgoing';
import { TabMemory } from './tab-memory';
import type { Thread } from './thread';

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
      (waiting) => {
        // A file cannot be stored.
        const kept = waiting.filter(({ file }) => !file);
        memory.write(kept.length > 0 ? kept : undefined);
      },
    );
    reaction(
      () => session.user.current?.credits ?? 0,
      (credits, before) => {
        if (credits > before && draft.refusal?.code === 'not_enough_credits') draft.refuse(undefined);
      },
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
    const text = this.draft.text.trim();
    this.draft.write('');
    this.add({ text });
  }

  sendAttachment(chosen: Chosen): void {
    this.draft.refuse(undefined);
    this.add({ text: '', ...chosen });
  }

  flush(): void {
    const [next] = this.waiting;
    if (this.sending || !next) return;
    this.sending = true;
    post(this.thread.partner, next).then(
      ({ message, credits }) => this.delivered(next, message, credits),
      (error: unknown) => this.failed(next, ApiError.from(error)),
    );
  }

  /** Moves the texts that are waiting back into the composer. */
  takeBack(refusal?: ApiError): void {
    this.draft.restore(
      this.waiting.map(({ text }) => text),
      refusal,
    );
    this.waiting = this.waiting.filter(({ attachment }) => attachment);
  }

  discard(): void {
    this.waiting = [];
  }

  private add(content: Pick<Outgoing, 'text' | 'attachment' | 'file'>): void {
    const written_at = new Date().toISOString();
    const after = this.thread.latest?.id ?? 0;
    this.waiting = [...this.waiting, { ...content, key: newIdempotencyKey(), written_at, after }];
    this.flush();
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

  private failed(outgoing: Outgoing, error: ApiError): void {
    this.sending = false;
    if (!isRefusal(error)) return;
    if (outgoing.attachment) {
      this.waiting = this.waiting.filter(({ key }) => key !== outgoing.key);
      this.draft.refuse(error);
    } else this.takeBack(error);
    if (session.user.login !== this.login) return;
    void Promise.allSettled([session.user.refresh(), this.thread.refresh()]);
    this.flush();
  }

  /** The thread can learn of a message before its answer comes, or although that answer was lost. */
  private settleEcho(): void {
    const [first] = this.waiting;
    if (!first) return;
    const echo = this.thread.messages.find(
      (message) =>
        message.id > first.after && message.sender !== this.thread.partner && saysTheSame(first, message),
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
