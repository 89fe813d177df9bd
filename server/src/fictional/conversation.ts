import type { InboxConversation, InboxRow, Message } from '@kindling/shared/contract';
import { and, desc, eq, lt, not } from 'drizzle-orm';
import { only } from '../base/database';
import { notFound } from '../base/refusal';
import { chatOf } from '../chat/conversation';
import { chatPhotoKey } from '../chat/photo-files';
import { presentMessage } from '../chat/presenter';
import { chats, messages } from '../chat/tables';
import type { OfficeContext } from '../office/access';
import { findInInbox } from './inbox';
import { findFictional } from './profiles';
import { noteVisit } from './visits';

const MESSAGES_PER_PAGE = 50;

export async function watchConversation(ctx: OfficeContext, id: number): Promise<InboxRow> {
  const state = await findInInbox(ctx, id);
  await noteVisit(ctx, id);
  return state;
}

export function auditConversation({ audit }: OfficeContext, state: InboxRow): void {
  audit.subject = state.member_id;
  audit.details = `Conversation ${state.id}, with fictional profile ${state.fictional_id}.`;
}

function withOfficePhoto({ site }: OfficeContext, message: Message): Message {
  if (message.attachment?.kind !== 'photo') return message;
  const url = `/api/admin/sites/${site.id}/inbox/${message.conversation}/photos/${message.id}`;
  return { ...message, attachment: { ...message.attachment, url, blurred_url: `${url}-blurred` } };
}

export async function readConversation(
  ctx: OfficeContext,
  id: number,
  before: number | undefined,
): Promise<InboxConversation> {
  const { db, site } = ctx;
  const state = await watchConversation(ctx, id);
  auditConversation(ctx, state);
  const latest = await db
    .select()
    .from(messages)
    .where(and(eq(messages.conversationId, id), lt(messages.id, before ?? state.last_message + 1)))
    .orderBy(desc(messages.id))
    .limit(MESSAGES_PER_PAGE + 1);
  const theirs = only(await db.select().from(chats).where(chatOf(state.member_id, state.fictional_id)));
  return {
    state,
    profile: await findFictional(ctx, state.fictional_id),
    messages: latest
      .slice(0, MESSAGES_PER_PAGE)
      .reverse()
      .map((row) => presentMessage(row, row.senderId === state.member_id || row.id <= theirs.readMessageId))
      .map((message) => withOfficePhoto(ctx, message)),
    has_older: latest.length > MESSAGES_PER_PAGE,
    max_length: site.settings.message_length,
  };
}

/** The file is named by its message's id. Only the sharp one is a look at a private message. */
export async function readSentPhoto(ctx: OfficeContext, id: number, file: string): Promise<Buffer> {
  const state = await findInInbox(ctx, id);
  const size = file.endsWith('-blurred') ? 'blurred' : 'full';
  const [message] = await ctx.db
    .select()
    .from(messages)
    .where(and(eq(messages.id, parseInt(file)), eq(messages.conversationId, id), not(messages.withheld)));
  if (message?.attachment?.kind !== 'photo') throw notFound();
  const content = await ctx.storage.get(
    chatPhotoKey(ctx.site.id, message.senderId, message.attachment, size),
  );
  if (!content) throw notFound();
  if (size === 'full') auditConversation(ctx, state);
  return content;
}
