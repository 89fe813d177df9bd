import { HOURS_TO_ANSWER } from '@kindling/shared/rules';
import { and, eq, gt, lte, ne } from 'drizzle-orm';
import { HOUR } from '../base/clock';
import { inTransaction, only } from '../base/database';
import type { Job } from '../base/jobs';
import type { Services } from '../base/services';
import { grantCredits } from '../credits/ledger';
import { ledger } from '../credits/tables';
import { messages, type MessageRow } from './tables';

/** How long staff have to answer for a fictional profile. */
export const TIME_TO_ANSWER = HOURS_TO_ANSWER * HOUR;

async function wasAnswered({ db }: Services, message: MessageRow, deadline: Date): Promise<boolean> {
  const answer = and(
    eq(messages.conversationId, message.conversationId),
    gt(messages.id, message.id),
    ne(messages.senderId, message.senderId),
    lte(messages.sentAt, deadline),
  );
  return (await db.$count(messages, answer)) > 0;
}

/** Returns what was paid at the time, whatever a message costs by now. */
async function returnCredits(tx: Services, { id, senderId }: MessageRow): Promise<void> {
  const debit = and(eq(ledger.reason, 'message'), eq(ledger.causeId, String(id)));
  const { amount } = only(await tx.db.select().from(ledger).where(debit));
  await grantCredits(tx, senderId, -amount, { reason: 'unanswered', id });
}

/** Gives whether there was a message to settle. */
async function settleNext(tx: Services): Promise<boolean> {
  const [message] = await tx.db
    .select()
    .from(messages)
    .where(lte(messages.answerDueAt, tx.clock.now()))
    .orderBy(messages.answerDueAt)
    .limit(1)
    .for('no key update', { skipLocked: true });
  if (!message?.answerDueAt) return false;

  if (!(await wasAnswered(tx, message, message.answerDueAt))) await returnCredits(tx, message);
  await tx.db.update(messages).set({ answerDueAt: null }).where(eq(messages.id, message.id));
  return true;
}

/** Returns the credits of each message to a fictional profile that got no answer in time. */
export const sweepUnanswered: Job = {
  name: 'sweep-unanswered',
  schedule: '*/5 * * * *',
  retries: 0,
  async run(services) {
    // One transaction for each, so that the sweep never holds two members' locks.
    let settled = true;
    while (settled) settled = await inTransaction(services, settleNext);
  },
};
