import type { AnswerObstacle, InboxRow, ParsedInputOf } from '@kindling/shared/contract';
import { and, asc, count, desc, eq, isNotNull, isNull, min, notInArray, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { accounts } from '../accounts/tables';
import { MINUTE } from '../base/clock';
import { notFound } from '../base/refusal';
import { chats, messages } from '../chat/tables';
import { blocks, profiles } from '../members/tables';
import type { OfficeContext } from '../office/access';
import { holding, offsetOf } from '../office/paging';
import { fictionalOn } from './profiles';
import { colleaguesIn } from './visits';

const member = alias(profiles, 'member');
const theirs = alias(chats, 'theirs');
const last = alias(messages, 'last');

const obstacle = sql<AnswerObstacle | null>`case
  when exists (select from ${blocks} where ${blocks.blockerId} = ${member.id} and ${blocks.blockedId} = ${profiles.id})
    then 'blocked'
  when ${accounts.hideFictional} then 'hides_fictional'
  when ${theirs.deletedMessageId} >= ${theirs.lastMessageId} then 'chat_deleted'
  when ${member.status} = 'disabled' then 'unconfirmed'
  when ${member.status} <> 'active' or ${member.invisible} or ${member.withheld} then 'member_hidden'
  when ${profiles.status} <> 'active' or ${profiles.invisible} or ${profiles.withheld} then 'profile_hidden'
  end`;

/** The conversations in which a member who is still here wrote to a fictional profile, and no others. */
function inboxOf(ctx: OfficeContext) {
  const due = ctx.db
    .select({
      conversationId: messages.conversationId,
      at: min(messages.answerDueAt).as('due_at'),
      waiting: count().as('waiting'),
    })
    .from(messages)
    .where(isNotNull(messages.answerDueAt))
    .groupBy(messages.conversationId)
    .as('due');
  const answered = sql<boolean>`${last.senderId} = ${profiles.id}`;
  const select = (condition: SQL | undefined) =>
    ctx.db
      .select({
        id: chats.conversationId,
        member_id: member.id,
        member: member.name,
        language: accounts.language,
        fictional_id: profiles.id,
        fictional: profiles.name,
        waiting: sql`coalesce(${due.waiting}, 0)`.mapWith(Number),
        dueAt: sql`${due.at}`.mapWith((at: string): Date | null => new Date(at)),
        answered,
        last_message: last.id,
        lastAt: last.sentAt,
        obstacle,
        total: sql`count(*) over ()`.mapWith(Number),
      })
      .from(profiles)
      .innerJoin(chats, and(eq(chats.profileId, profiles.id), chats.partnerWrote))
      .innerJoin(
        member,
        and(eq(member.id, chats.partnerId), notInArray(member.status, ['deleting', 'erased'])),
      )
      .innerJoin(accounts, eq(accounts.id, member.id))
      .innerJoin(theirs, and(eq(theirs.profileId, member.id), eq(theirs.partnerId, profiles.id)))
      .innerJoin(last, eq(last.id, chats.lastMessageId))
      .leftJoin(due, eq(due.conversationId, chats.conversationId))
      .where(and(fictionalOn(ctx), condition));
  return { select, dueAt: due.at, waits: sql`${due.at} is not null and not ${answered}` };
}

type Found = Awaited<ReturnType<ReturnType<typeof inboxOf>['select']>>[number];

async function presentRows(ctx: OfficeContext, found: Found[]): Promise<InboxRow[]> {
  const visits = await colleaguesIn(ctx);
  const now = ctx.clock.now().getTime();
  return found.map(({ dueAt, lastAt, ...row }) => ({
    ...row,
    refund_at: dueAt?.toISOString() ?? null,
    minutes_left: dueAt && Math.max(0, Math.floor((dueAt.getTime() - now) / MINUTE)),
    last_at: lastAt.toISOString(),
    open_by: visits.filter(({ conversation }) => conversation === row.id).map(({ name }) => name),
  }));
}

/** What waits comes oldest first, and everything else newest first. */
export async function listInbox(
  ctx: OfficeContext,
  query: ParsedInputOf<'GET /api/admin/sites/{site}/inbox'>['query'],
): Promise<{ rows: InboxRow[]; total: number }> {
  const { select, dueAt, waits } = inboxOf(ctx);
  const shown = {
    waiting: and(waits, isNull(obstacle)),
    closed: and(waits, isNotNull(obstacle)),
    all: undefined,
  }[query.show];
  const found = await select(and(shown, holding(query.q, member.name, profiles.name)))
    .orderBy(asc(dueAt), desc(last.id))
    .limit(query.per_page)
    .offset(offsetOf(query));
  return { rows: await presentRows(ctx, found), total: found[0]?.total ?? 0 };
}

export async function findInInbox(ctx: OfficeContext, conversation: number): Promise<InboxRow> {
  const [row] = await presentRows(ctx, await inboxOf(ctx).select(eq(chats.conversationId, conversation)));
  if (!row) throw notFound();
  return row;
}
