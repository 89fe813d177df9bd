import type { AnswerOf, Message } from '@kindling/shared/contract';
import { api, ApiError } from '@kindling/shared/http';
import { session, type SessionEvent } from '@kindling/shared/session';
import { makeAutoObservable, observableRef, runInAction } from 'mobx';

type Page = AnswerOf<'GET /api/members/{id}/messages'>;

/** The messages that the server holds between the member and one partner, without gaps and oldest first. */
export class Thread {
  messages: Message[] = [];
  /** Undefined until it is first loaded. */
  details: Omit<Page, 'messages' | 'has_older' | 'deleted_up_to'> | undefined = undefined;
  hasOlder = false;
  /** Why the last refresh failed. */
  error: ApiError | undefined = undefined;
  /** The id of the last message that the partner has read. */
  readUpTo = 0;

  private seenUpTo = 0;
  /** Nothing is missing up to this id. A message just sent may lie beyond it, with others between. */
  private completeUpTo = 0;
  private refreshing: Promise<void> | undefined = undefined;
  private changes = 0;

  constructor(readonly partner: number) {
    makeAutoObservable(this, { messages: observableRef, details: observableRef, error: observableRef });
  }

  get latest(): Message | undefined {
    return this.messages.at(-1);
  }

  get unread(): Message[] {
    return this.messages.filter(({ id, sender }) => sender === this.partner && id > this.seenUpTo);
  }

  get isAnswered(): boolean {
    return Boolean(this.details?.answered) || this.messages.some(({ sender }) => sender !== this.partner);
  }

  refresh(): Promise<void> {
    this.changes++;
    this.error = undefined;
    return (this.refreshing ??= this.catchUp());
  }

  follow(event: SessionEvent): void {
    if (event.type === 'read' && event.reader === this.partner) {
      this.readUpTo = Math.max(this.readUpTo, event.message);
    } else if (event.type === 'message-changed' && this.messages.some(({ id }) => id === event.message)) {
      this.reload(event.message).catch(() => undefined);
    } else if (this.isOutdatedBy(event)) void this.refresh();
  }

  async loadOlder(): Promise<void> {
    const { messages, has_older } = await this.load(this.messages[0]?.id);
    runInAction(() => {
      this.merge(messages);
      this.hasOlder = has_older;
    });
  }

  /** For a message that changed, which may be older than a refresh reaches. */
  async reload(id: number): Promise<void> {
    const { messages } = await this.load(id + 1);
    this.merge(messages.filter((message) => message.id === id));
  }

  addSent(message: Message): void {
    if (message.id > this.completeUpTo) this.merge([message]);
  }

  async markRead(): Promise<void> {
    const last = this.unread.at(-1);
    if (!last) return;
    await session.chats.markRead(last.conversation, last.id);
    this.merge([{ ...last, read: true }]);
  }

  async setBlocked(blocked: boolean): Promise<void> {
    const input = { params: { id: this.partner } };
    await (blocked ? api('PUT /api/blocks/{id}', input) : api('DELETE /api/blocks/{id}', input));
    await Promise.allSettled([this.refresh(), session.chats.refresh(), session.likes.refresh()]);
  }

  private isOutdatedBy(event: SessionEvent): boolean {
    if (event.type === 'message' || event.type === 'chat-deleted') return event.profile === this.partner;
    if (event.type === 'block' || event.type === 'profile') return event.profile === this.partner;
    // Premium, for one, lifts an obstacle.
    if (event.type === 'account') return Boolean(this.details?.obstacle);
    return event.type === 'catch-up';
  }

  private load(before?: number): Promise<Page> {
    return api('GET /api/members/{id}/messages', { params: { id: this.partner }, query: { before } });
  }

  private async catchUp(): Promise<void> {
    let failure: ApiError | undefined;
    try {
      for (let known = 0; known !== this.changes;) {
        known = this.changes;
        this.apply(await this.loadMissed());
      }
    } catch (error) {
      failure = ApiError.from(error);
    }
    runInAction(() => {
      this.error = failure;
      this.refreshing = undefined;
    });
  }

  /** The latest page, and as many before it as it takes to reach what is known. */
  private async loadMissed(): Promise<Page> {
    let page = await this.load();
    while (this.details && page.has_older && (page.messages[0]?.id ?? 0) > this.completeUpTo) {
      const { messages, has_older } = await this.load(page.messages[0]?.id);
      page = { ...page, messages: [...messages, ...page.messages], has_older };
    }
    return page;
  }

  private apply({ messages, has_older, deleted_up_to, ...details }: Page): void {
    this.messages = this.messages.filter(({ id }) => id > deleted_up_to);
    this.merge(messages);
    if (messages[0]?.id === this.messages[0]?.id) this.hasOlder = has_older;
    this.completeUpTo = messages.at(-1)?.id ?? 0;
    this.details = details;
  }

  private merge(messages: Message[]): void {
    const byId = new Map([...this.messages, ...messages].map((message) => [message.id, message]));
    this.messages = [...byId.values()].sort((a, b) => a.id - b.id);
    for (const { id, sender } of messages.filter(({ read }) => read)) {
      if (sender === this.partner) this.seenUpTo = Math.max(this.seenUpTo, id);
      else this.readUpTo = Math.max(this.readUpTo, id);
    }
  }
}
