import { api } from '@kindling/shared/http';
import { CHATS_PER_PAGE } from '@kindling/shared/rules';
import { session, type SessionEvent } from '@kindling/shared/session';

/** The shell refreshes the list's first page. This does the same for a chat further down. */
export function followFurtherPages(event: SessionEvent): void {
  if (event.type !== 'read' && event.type !== 'chat-deleted') return;
  const { chats } = session;
  const id = event.conversation;
  if (!chats.list?.slice(CHATS_PER_PAGE).some(({ conversation }) => conversation.id === id)) return;

  if (event.type === 'chat-deleted') chats.correct(id, null);
  else {
    api('GET /api/chats/{id}', { params: { id } }).then(
      ({ chat }) => chats.correct(id, chat),
      () => undefined,
    );
  }
}
