import { and, eq, sql, type SQL } from 'drizzle-orm';
import { accounts } from '../accounts/tables';
import { only, type OrSlot } from '../base/database';
import { notFound } from '../base/refusal';
import type { MemberServices } from '../http/context';
import { lockPair } from '../members/relations';
import { chats, conversations } from './tables';

/** One member's side of their conversation with another. */
export function chatOf(member: OrSlot<number>, partner: OrSlot<number>): SQL | undefined {
  return and(eq(chats.profileId, member), eq(chats.partnerId, partner));
}

/** The member's side of a conversation, which nobody else changes until the transaction ends. */
export async function lockChat(
  { db, member }: MemberServices,
  conversation: number,
): Promise<typeof chats.$inferSelect> {
  const mine = and(eq(chats.conversationId, conversation), eq(chats.profileId, member.id));
  const [partner] = await db.select({ id: chats.partnerId }).from(chats).where(mine);
  if (!partner) throw notFound();
  await lockPair(db, member.id, partner.id);
  return only(await db.select().from(chats).where(mine));
}

/** Gives its id. The caller holds the pair's lock, and has found that there is none yet. */
export async function startConversation(
  { db, clock, member }: MemberServices,
  partner: number,
): Promise<number> {
  const { id } = only(await db.insert(conversations).values({ createdAt: clock.now() }).returning());
  await db.insert(chats).values([
    { conversationId: id, profileId: member.id, partnerId: partner },
    { conversationId: id, profileId: partner, partnerId: member.id },
  ]);
  await db
    .update(accounts)
    .set({ conversationsStarted: sql`${accounts.conversationsStarted} + 1` })
    .where(eq(accounts.id, member.id));
  return id;
}
