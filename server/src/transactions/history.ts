import type { AnswerOf, CreditEntry } from '@kindling/shared/contract';
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import { chats, messages } from '../chat/tables';
import { ledger } from '../credits/tables';
import type { MemberServices } from '../http/context';
import { nameUnlessLeft } from '../members/deleted';
import { profiles } from '../members/tables';
import { orders } from '../payments/tables';
import { presentTransaction } from './presenter';
import { selectStandings } from './standing';
import { withdrawableOrders } from './withdrawable';

const PAGE_SIZE = 20;

const NAMED_REASONS = ['signup', 'message', 'unanswered', 'grant', 'order', 'refund', 'reversal'] as const;

export async function listTransactions(
  ctx: MemberServices,
  page: number,
): Promise<AnswerOf<'GET /api/transactions'>> {
  const own = eq(orders.accountId, ctx.member.id);
  const standings = await selectStandings(ctx.db, own, { limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE });
  const withdrawable = await withdrawableOrders(ctx);
  return {
    transactions: standings.map((standing) => presentTransaction(standing, withdrawable)),
    pages: Math.ceil((await ctx.db.$count(orders, own)) / PAGE_SIZE),
  };
}

async function recipientsOf(
  { db, member }: MemberServices,
  messageIds: number[],
): Promise<Map<string, CreditEntry['partner']>> {
  const rows = await db
    .select({ id: messages.id, name: nameUnlessLeft, fictional: profiles.fictional })
    .from(messages)
    .innerJoin(chats, and(eq(chats.conversationId, messages.conversationId), eq(chats.profileId, member.id)))
    .innerJoin(profiles, eq(profiles.id, chats.partnerId))
    .where(inArray(messages.id, messageIds));
  return new Map(rows.map(({ id, name, fictional }) => [String(id), name ? { name, fictional } : null]));
}

const isAboutMessage = ({ reason }: { reason: string }): boolean =>
  reason === 'message' || reason === 'unanswered';

export async function listCredits(
  ctx: MemberServices,
  page: number,
): Promise<AnswerOf<'GET /api/credit-history'>> {
  const own = eq(ledger.accountId, ctx.member.id);
  const { id, amount, reason, causeId, createdAt } = ledger;
  const balance = sql`sum(${amount}) over (order by ${createdAt}, ${id})`.mapWith(Number);
  const rows = await ctx.db
    .select({ id, amount, reason, causeId, createdAt, balance })
    .from(ledger)
    .where(own)
    .orderBy(desc(createdAt), desc(id))
    .limit(PAGE_SIZE)
    .offset((page - 1) * PAGE_SIZE);
  const messageIds = rows.filter(isAboutMessage).map((row) => Number(row.causeId));
  const recipients = await recipientsOf(ctx, messageIds);
  return {
    entries: rows.map((row) => ({
      id: row.id,
      amount: row.amount,
      balance: row.balance,
      reason: NAMED_REASONS.find((named) => named === row.reason) ?? 'other',
      partner: isAboutMessage(row) ? (recipients.get(row.causeId) ?? null) : null,
      created_at: row.createdAt.toISOString(),
    })),
    pages: Math.ceil((await ctx.db.$count(ledger, own)) / PAGE_SIZE),
  };
}
