import { api } from '@kindling/shared/http';
import { makeAutoObservable, observableRef } from 'mobx';
import type { AnswerOf, Chat } from '../contract';
import { Fresh } from './fresh';

export class ChatsStore {
  /** Undefined until it is first loaded. */
  list: Chat[] | undefined = undefined;

  private readonly fresh = new Fresh(
    () => api('GET /api/chats.php'),
    (answer) => this.apply(answer),
  );

  constructor(public unread: number) {
    makeAutoObservable<this, 'fresh'>(this, { list: observableRef, fresh: false });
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

  private apply({ chats, unread_messages }: AnswerOf<'GET /api/chats.php'>): void {
    this.list = chats;
    this.unread = unread_messages;
  }
}
