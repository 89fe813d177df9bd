import { costOf, kindOf } from '@kindling/shared/rules';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { accounts } from '../../accounts/tables';
import { fromNow, MINUTE } from '../../base/clock';
import { only } from '../../base/database';
import { chats, conversations, messages, type MessageRow } from '../../chat/tables';
import { spendCredits } from '../../credits/ledger';
import { builtInGif } from '../../gifs/catalogue';
import type { SiteServices } from '../../http/context';
import { likes } from '../../likes/tables';
import { PREMIUM_MEMBER } from './cast';
import type { Resident } from './members';
import { LIKINGS, OWN_LINE, SCRIPTS, type Line, type Script } from './story';

const TIME_BETWEEN_LINES = 3 * MINUTE;

/** One member's side of a conversation in which both wrote. `rows` are in the order that they were sent. */
export function chatOf(
  profileId: number,
  partnerId: number,
  rows: MessageRow[],
  unread: number,
): typeof chats.$inferInsert {
  const last = only(rows.slice(-1));
  const lastRead = only(rows.slice(-1 - unread));
  return {
    profileId,
    partnerId,
    conversationId: last.conversationId,
    lastMessageId: last.id,
    readMessageId: lastRead.id,
    unread,
    partnerWrote: true,
  };
}

function contentOf({ site }: SiteServices, line: Line): Pick<MessageRow, 'text' | 'attachment'> {
  if (typeof line === 'string') return { text: line.replace(OWN_LINE, ''), attachment: null };
  if ('gif' in line) return { text: '', attachment: { kind: 'gif', ...builtInGif(line.gif) } };
  return { text: '', attachment: { kind: 'gift', gift: line.gift, credits: site.settings.gift_credits } };
}

async function playScript(
  tx: SiteServices,
  script: Script,
  member: Resident,
  partner: Resident,
): Promise<void> {
  const { db, clock, site } = tx;
  const lines = script.lines.map((line, index, { length }) => ({
    senderId: (typeof line === 'string' ? line.startsWith(OWN_LINE) : 'gif' in line) ? member.id : partner.id,
    ...contentOf(tx, line),
    sentAt: fromNow(clock, -script.age - (length - 1 - index) * TIME_BETWEEN_LINES),
  }));
  const first = only(lines);
  const { id } = only(await db.insert(conversations).values({ createdAt: first.sentAt }).returning());
  const rows = await db
    .insert(messages)
    .values(lines.map((line) => ({ ...line, conversationId: id })))
    .returning();
  await db
    .insert(chats)
    .values([
      chatOf(member.id, partner.id, rows, script.unread ?? 0),
      chatOf(partner.id, member.id, rows, 0),
    ]);

  await db
    .update(accounts)
    .set({
      conversationsStarted: sql`${accounts.conversationsStarted} + 1`,
    })
    .where(eq(accounts.id, first.senderId));
  if (partner.kind === 'fictional') {
    const unconfirmed = and(eq(accounts.id, member.id), isNull(accounts.fictionalConfirmedAt));
    await db.update(accounts).set({ fictionalConfirmedAt: first.sentAt }).where(unconfirmed);
  }
  for (const row of rows.filter(({ senderId }) => senderId === member.id || partner.kind !== 'fictional')) {
    const then = { ...tx, clock: { now: () => row.sentAt } };
    await spendCredits(then, row.senderId, costOf(kindOf(row), site.settings), {
      reason: 'message',
      id: row.id,
    });
  }
}

/** Stores the conversations and likes that the main site starts with. */
export async function playStory(tx: SiteServices, residents: Resident[]): Promise<void> {
  const named = (name: string): Resident => only(residents.filter((resident) => resident.name === name));

  // Chats are listed by the id of their last message, so the oldest goes in first.
  for (const script of [...SCRIPTS].sort((a, b) => b.age - a.age)) {
    await playScript(tx, script, named(PREMIUM_MEMBER.name), named(script.partner));
  }
  await tx.db.insert(likes).values(
    LIKINGS.map(({ from, to, age, seen }) => ({
      likerId: named(from).id,
      likedId: named(to).id,
      seen,
      createdAt: fromNow(tx.clock, -age),
    })),
  );
}
