import { and, eq, gte, inArray, isNull } from 'drizzle-orm';
import { accounts } from '../../accounts/tables';
import { DAY, HOUR, MINUTE } from '../../base/clock';
import { chats, conversations, messages } from '../../chat/tables';
import { ledger } from '../../credits/tables';
import type { SiteServices } from '../../http/context';
import { profiles } from '../../members/tables';
import { inTurn, type Dice } from '../dice';
import { sumBalances } from './credits';
import { HISTORY_DAYS, type Resident } from './members';
import { chatOf } from './play';

/** Each talks with those before and after them in a ring: four chats, which this many credits pay for. */
const NEIGHBOURS = [1, 2];
const CREDITS_NEEDED = 40;

const LINES = [
  'Hello! How is your week going?',
  'Busy, but good. And yours?',
  'Not bad at all. Any plans for the weekend?',
  'A long walk, if it stays dry.',
  'That sounds lovely. Where to?',
  'Along the river, with coffee halfway.',
];

async function findTalkers({ db }: SiteServices, extras: Resident[]): Promise<Resident[]> {
  const able = await db
    .select({ id: accounts.id })
    .from(accounts)
    .innerJoin(profiles, eq(profiles.id, accounts.id))
    .leftJoin(chats, eq(chats.profileId, accounts.id))
    .where(and(eq(profiles.premium, true), gte(accounts.credits, CREDITS_NEEDED), isNull(chats.profileId)));
  return extras.filter(({ id }) => able.some((one) => one.id === id));
}

/** Short chats between premium members who have none yet, paid for and read. */
export async function seedSmallTalk(tx: SiteServices, extras: Resident[], dice: Dice): Promise<void> {
  const { db, clock, site } = tx;
  const talkers = await findTalkers(tx, extras);
  const steps = NEIGHBOURS.filter((step) => 2 * step < talkers.length);
  const now = clock.now().getTime();
  const talks = talkers
    .flatMap((one, index) => steps.map((step) => ({ one, other: inTurn(talkers, index + step) })))
    .map(({ one, other }) => {
      const end = now - Math.max(one.idle, other.idle);
      return {
        pair: [one.id, other.id] as const,
        start: dice.between(now - (HISTORY_DAYS - 1) * DAY, end - HOUR),
      };
    })
    .sort((a, b) => a.start - b.start);
  if (talks.length === 0) return;

  const opened = await db
    .insert(conversations)
    .values(talks.map(({ start }) => ({ createdAt: new Date(start) })))
    .returning();
  const sent = await db
    .insert(messages)
    .values(
      talks.flatMap(({ pair, start }, index) =>
        LINES.slice(0, dice.between(2, LINES.length)).map((text, turn) => ({
          conversationId: inTurn(opened, index).id,
          senderId: inTurn(pair, turn),
          text,
          sentAt: new Date(start + turn * 7 * MINUTE),
        })),
      ),
    )
    .returning();
  await db.insert(chats).values(
    talks.flatMap(({ pair: [one, other] }, index) => {
      const rows = sent.filter(({ conversationId }) => conversationId === inTurn(opened, index).id);
      return [chatOf(one, other, rows, 0), chatOf(other, one, rows, 0)];
    }),
  );
  await db.insert(ledger).values(
    sent.map(({ id, senderId, sentAt }) => ({
      accountId: senderId,
      amount: -site.settings.message_credits,
      reason: 'message' as const,
      causeId: String(id),
      createdAt: sentAt,
    })),
  );
  await db
    .update(accounts)
    .set({ conversationsStarted: steps.length })
    .where(
      inArray(
        accounts.id,
        talkers.map(({ id }) => id),
      ),
    );
  await sumBalances(tx);
}
