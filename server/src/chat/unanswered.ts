import { HOURS_TO_ANSWER } from '@kindling/shared/rules';
import { and, eq, gt, inArray, lte, ne } from 'drizzle-orm';
import { HOUR } from '../base/clock';
import { inTransaction, only } from '../base/database';
import type { Job } from '../base/jobs';
import type { Services } from '../base/services';
import { grantCredits } from '../credits/ledger';
import { ledger } from '../credits/tables';
import { returnedCreditsMail } from './returned-mail';
import { chats, messages, type MessageRow } from './tables';

/** How long staff have to answer for a fictional profile. */
export const TIME_TO_ANSWER = HOURS_TO_ANSWER * HOUR;

async function wasAnswered({ db }: Services, message: MessageRow): Promise<boolean> {
  const answer = and(
    eq(messages.conversationId, message.conversationId),
    gt(messages.id, message.id),
    ne(messages.senderId, message.senderId),
    lte(messages.sentAt, message.answerDueAt ?? message.sentAt),
  );
  return (await db.$count(messages, answer)) > 0;
}

/** Returns what was paid at the time, whatever a message costs by now, and gives how much that was. */
async function returnCredits(tx: Services, { id, senderId }: MessageRow): Promise<number> {
  const debit = and(eq(ledger.reason, 'message'), eq(ledger.causeId, String(id)));
  const { amount } = only(await tx.db.select().from(ledger).where(debit));
  await grantCredits(tx, senderId, -amount, { reason: 'unanswered', id });
  return -amount;
}

/** Settles all that is due in one conversation, which makes it one mail. Gives whether there was one. */
async function settleNext(tx: Services): Promise<boolean> {
  const { db, clock, jobs } = tx;
  const isDue = lte(messages.answerDueAt, clock.now());
  const oldest = db
    .select({ id: messages.conversationId })
    .from(messages)
    .where(isDue)
    .orderBy(messages.answerDueAt)
    .limit(1);
  const due = await db
    .select()
    .from(messages)
    .where(and(isDue, inArray(messages.conversationId, oldest)))
    .orderBy(messages.id)
    .for('no key update', { skipLocked: true });
  const [first] = due;
  if (!first) return false;

  let credits = 0;
  for (const message of due) {
    if (!(await wasAnswered(tx, message))) credits += await returnCredits(tx, message);
    await db.update(messages).set({ answerDueAt: null }).where(eq(messages.id, message.id));
  }
  if (credits > 0) {
    const theirs = and(eq(chats.conversationId, first.conversationId), eq(chats.profileId, first.senderId));
    const { partnerId } = only(await db.select().from(chats).where(theirs));
    await jobs.enqueue(db, returnedCreditsMail, { account: first.senderId, profile: partnerId, credits });
  }
  return true;
}

/** Returns the credits of each message to a fictional profile that got no answer in time. */
export const sweepUnanswered: Job = {
  name: 'sweep-unanswered',
  schedule: '*/5 * * * *',
  retries: 0,
  async run(services) {
    // One transaction for each conversation, so that the sweep never holds two members' locks.
    let settled = true;
    while (settled) settled = await inTransaction(services, settleNext);
  },
};
