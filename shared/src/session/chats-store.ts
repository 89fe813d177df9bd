import { api } from '@kindling/shared/http';
import { makeAutoObservable, observableRef } from 'mobx';
import type { AnswerOf, Chat } from '../contract';
import { Fresh } from './fresh';
import type { ToastStore } from './toast-store';

export class ChatsStore {
  /** Undefined until it is first loaded. */
  list: Chat[] | undefined = undefined;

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
    makeAutoObservable<this, 'fresh' | 'removing' | 'toasts'>(this, {
      list: observableRef,
      fresh: false,
      removing: false,
      toasts: false,
    });
  }

  refresh(): Promise<void> {
    return this.fresh.refresh();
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
    if (this.list) this.apply({ chats: this.list, unread_messages: this.unread });
    try {
      await api('DELETE /api/chat.php', { body: { conversation } });
    } catch (error) {
      this.toasts.error(error);
    }
    this.removing.delete(conversation);
    // A reload that fails is made up for by the next poll.
    await this.refresh().catch(() => undefined);
  }

  /** Removes every conversation with this profile. */
  async removeByProfile(profile: number): Promise<void> {
    if (!this.list) await this.refresh().catch((error: unknown) => this.toasts.error(error));
    const chats = this.list?.filter((chat) => chat.profile.id === profile) ?? [];
    await Promise.all(chats.map(({ conversation }) => this.remove(conversation.id)));
  }

  private apply({ chats, unread_messages }: AnswerOf<'GET /api/chats.php'>): void {
    const removed = chats.filter(({ conversation }) => this.removing.has(conversation.id));
    this.list = chats.filter((chat) => !removed.includes(chat));
    this.unread = removed.reduce((left, chat) => left - chat.num_unread_messages, unread_messages);
  }
}
