import { api } from '@kindling/shared/http';
import { makeAutoObservable, observableRef } from 'mobx';
import type { AnswerOf, Chat } from '../contract';
import { Fresh } from './fresh';
import type { ToastStore } from './toast-store';

export class ChatsStore {
  /** Undefined until it is first loaded. */
  list: Chat[] | undefined = undefined;
  /** Where the next page starts, if the list goes on. */
  next: number | undefined = undefined;

  /** Whether a refresh keeps the pages after the first. */
  private deep = false;

  /** Conversations whose removal is on its way: no answer may bring them back meanwhile. */
  private readonly removing = new Set<number>();

  private readonly fresh = new Fresh(
    () => api('GET /api/chats.php'),
    (answer) => this.apply(answer),
  );

  constructor(
    public unread: number,
    private readonly toasts: ToastStore,
  ) {
    makeAutoObservable<this, 'deep' | 'fresh' | 'removing' | 'toasts'>(this, {
      list: observableRef,
      deep: false,
      fresh: false,
      removing: false,
      toasts: false,
    });
  }

  refresh(): Promise<void> {
    return this.fresh.refresh();
  }

  async loadMore(): Promise<void> {
    const before = this.next;
    if (!before) return;
    const { chats, next } = await api('GET /api/chats.php', { query: { before } });
    if (before !== this.next) return;
    this.deep = true;
    this.show([...(this.list ?? []), ...chats], next);
  }

  /** Only the first page is refreshed, so a chat further down is corrected by hand. Null takes it out. */
  correct(conversation: number, chat: Chat | null): void {
    this.list = this.list?.flatMap((other) =>
      other.conversation.id === conversation ? (chat ?? []) : other,
    );
  }

  /** The counts drop at once; the server's answer follows. */
  async markRead(conversation: number, message: number): Promise<void> {
    const chat = this.list?.find((candidate) => candidate.conversation.id === conversation);
    this.fresh.changed();
    this.unread -= chat?.num_unread_messages ?? 0;
    this.list = this.list?.map((other) => (other === chat ? { ...chat, num_unread_messages: 0 } : other));
    await api('PUT /api/chats/{id}/read', { params: { id: conversation }, body: { message } });
    await this.refresh();
  }

  /** The chat is gone at once. If the server fails, the member is told, and the reloaded list has it again. */
  async remove(conversation: number): Promise<void> {
    this.removing.add(conversation);
    if (this.list) this.apply({ chats: this.list, next: this.next, unread_messages: this.unread });
    try {
      await api('DELETE /api/chat.php', { body: { conversation } });
    } catch (error) {
      this.toasts.error(error);
      this.deep = false;
    }
    this.removing.delete(conversation);
    // A reload that fails is made up for by the next poll.
    await this.refresh().catch(() => undefined);
  }

  /** Removes every conversation with this profile. */
  async removeByProfile(profile: number): Promise<void> {
    if (!this.list) await this.refresh().catch((error: unknown) => this.toasts.error(error));
    const listed = this.list?.filter((chat) => chat.profile.id === profile) ?? [];
    await Promise.all(listed.map(({ conversation }) => this.remove(conversation.id)));
    if (listed.length > 0 || !this.next) return;
    const { conversation } = await api('GET /api/members/{id}/messages', { params: { id: profile } });
    if (conversation) await this.remove(conversation.id);
  }

  private apply({ chats, next, unread_messages }: AnswerOf<'GET /api/chats.php'>): void {
    const removed = chats.filter(({ conversation }) => this.removing.has(conversation.id));
    const known = this.list ?? [];
    // The further pages stay, unless so much has happened that there may be a gap before them.
    const joins = next && this.deep && known.some(({ last_message }) => last_message.id >= next);
    const further = joins ? known.filter(({ last_message }) => last_message.id < next) : [];
    this.show([...chats, ...further], further.length > 0 ? this.next : next);
    this.unread = removed.reduce((left, chat) => left - chat.num_unread_messages, unread_messages);
  }

  /** Of a chat that is given twice, the first stays. */
  private show(chats: Chat[], next: number | undefined): void {
    const seen = new Set(this.removing);
    this.list = chats.filter(({ conversation: { id } }) => !seen.has(id) && seen.add(id));
    this.next = next;
  }
}
