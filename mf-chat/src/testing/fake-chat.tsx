import type {
  AnswerOf,
  Attachment,
  Chat,
  ChatObstacle,
  Message,
  ProfileSummary,
} from '@kindling/shared/contract';
import { useRoute } from '@kindling/shared/router';
import { costOf } from '@kindling/shared/rules';
import { session, type SessionEvent } from '@kindling/shared/session';
import {
  aProfile,
  aUser,
  fakeApi,
  renderPage,
  type FakeAnswers,
  type FakeRequest,
  type Situation,
} from '@kindling/shared/testing';
import { act, type RenderResult } from '@testing-library/react';
import type { ReactNode } from 'react';
import { ChatsPage } from '../chats-page';
import { manifest } from '../manifest';

export const CONVERSATION = 7;
const PAGE_SIZE = 50;
const COST = 2;
const WAVE = { id: 'hello', title: '', url: '/gifs/hello.svg', width: 240, height: 180 };

export const PHOTO = { kind: 'photo', url: '/real', blurred_url: '/blurred', width: 3, height: 2 } as const;

function RoutedPage(): ReactNode {
  return <ChatsPage params={useRoute()?.params ?? {}} />;
}

export function emit(event: SessionEvent): void {
  act(() => session.live.emit(event));
}

/** A server that holds one conversation, between Daniel and Elena. */
export class FakeChat {
  user = aUser();
  profile = aProfile();
  matches: ProfileSummary[] = [];
  obstacle: ChatObstacle | null = null;
  messages: Message[] = [];
  blocked = false;
  deletedUpTo = 0;
  requests: FakeRequest[] = [];

  get sends(): FakeRequest[] {
    return this.requests.filter(({ name }) => name.startsWith('POST /api/members/{id}/messages'));
  }

  get readMarks(): unknown[] {
    return this.requests.filter(({ name }) => name === 'PUT /api/chats/{id}/read').map(({ body }) => body);
  }

  add(text: string, changes: Partial<Message> = {}): Message {
    const message = {
      id: this.deletedUpTo + this.messages.length + 1,
      conversation: CONVERSATION,
      sender: this.profile.id,
      text,
      sent_at: new Date().toISOString(),
      read: false,
      ...changes,
    };
    this.messages = [...this.messages, message];
    return message;
  }

  /** Tells the browser of the latest message. */
  announce(): void {
    const message = this.deletedUpTo + this.messages.length;
    emit({ type: 'message', conversation: CONVERSATION, profile: this.profile.id, message });
  }

  delete(): void {
    this.deletedUpTo += this.messages.length;
    this.messages = [];
  }

  accept({ body }: FakeRequest): AnswerOf<'POST /api/members/{id}/messages'> {
    const message = this.add((body as { text: string }).text, { sender: this.user.profile.id });
    this.user = { ...this.user, credits: this.user.credits - COST };
    return { message, credits: this.user.credits };
  }

  acceptAttachment(attachment: Attachment): AnswerOf<'POST /api/members/{id}/messages'> {
    const message = this.add('', { sender: this.user.profile.id, attachment });
    this.user = { ...this.user, credits: this.user.credits - costOf(attachment.kind, session.site.settings) };
    return { message, credits: this.user.credits };
  }

  /** Loads the page afresh, as a browser does. */
  open(situation: Situation = {}, answers: FakeAnswers = {}): RenderResult {
    this.requests = fakeApi({
      'GET /api/user.php': () => ({ user: this.user }),
      'GET /api/likes.php': () => ({
        profiles: [],
        liked_by: [],
        matches: this.matches.map((match) => ({ ...match, like_new: false, like_automatic: false })),
        has_more: [],
        new_likes: 0,
      }),
      'GET /api/chats.php': () => ({ chats: this.chats(), unread_messages: this.unread() }),
      'GET /api/members/{id}/messages': ({ query }) => this.page(Number(query.before ?? Infinity)),
      'POST /api/members/{id}/messages': (request) => this.accept(request),
      'GET /api/gifs': { gifs: [WAVE], provider: null },
      'POST /api/members/{id}/messages/gif': () => this.acceptAttachment({ kind: 'gif', ...WAVE }),
      'POST /api/members/{id}/messages/gift': () =>
        this.acceptAttachment({ kind: 'gift', gift: 'rose', credits: 5 }),
      'POST /api/members/{id}/messages/photo': () => this.acceptAttachment(PHOTO),
      'PUT /api/blocks/{id}': () => void (this.blocked = true),
      'DELETE /api/blocks/{id}': () => void (this.blocked = false),
      'PUT /api/chats/{id}/read': () => {
        this.messages = this.messages.map((message) =>
          message.sender === this.profile.id ? { ...message, read: true } : message,
        );
        return undefined;
      },
      'DELETE /api/chat.php': () => {
        this.delete();
        return undefined;
      },
      ...answers,
    });
    const path = `/members/${this.profile.id}/chat`;
    return renderPage(<RoutedPage />, { path, user: this.user, manifests: [manifest], ...situation });
  }

  chats(): Chat[] {
    return this.messages.slice(-1).map((last_message) => ({
      conversation: { id: CONVERSATION },
      profile: this.profile,
      last_message,
      num_unread_messages: this.unread(),
    }));
  }

  private unread(): number {
    return this.messages.filter(({ sender, read }) => sender === this.profile.id && !read).length;
  }

  private page(before: number): AnswerOf<'GET /api/members/{id}/messages'> {
    const earlier = this.messages.filter(({ id }) => id < before);
    return {
      messages: earlier.slice(-PAGE_SIZE),
      has_older: earlier.length > PAGE_SIZE,
      deleted_up_to: this.deletedUpTo,
      conversation: this.messages.length > 0 ? { id: CONVERSATION } : null,
      profile: this.profile,
      answered: this.messages.some(({ sender }) => sender !== this.profile.id),
      blocked: this.blocked,
      obstacle: this.blocked ? 'blocked' : this.obstacle,
    };
  }
}
