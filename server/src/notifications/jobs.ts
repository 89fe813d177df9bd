import { eq, inArray, lte } from 'drizzle-orm';
import { DAY, fromNow } from '../base/clock';
import { inTransaction } from '../base/database';
import type { Job } from '../base/jobs';
import { MAIL_RETRIES } from '../base/mail';
import { translate } from '../base/messages';
import type { Services } from '../base/services';
import type { MemberServices } from '../http/context';
import { pushTo } from '../push/send';
import { sendLetter } from '../sites/mail';
import { holdAgenda } from './agenda';
import type { Notice } from './notice';
import { onlineUntil, takesMail, withMember } from './recipient';
import { roundOf } from './rounds';
import { agenda, type AgendaRow } from './tables';
import { unsubscribePaths } from './unsubscribe';

/** Longer than all of a job's retries take. */
const CLAIM_LASTS = 5 * DAY;
const CLAIMS_PER_TRANSACTION = 100;
const TRANSACTIONS_PER_SWEEP = 50;

async function mailNotice(ctx: MemberServices, entry: AgendaRow, notice: Notice): Promise<void> {
  const { email, language } = ctx.member.account;
  const { subject, paragraphs, lists = [], action, types } = notice;
  await sendLetter(ctx, {
    to: email,
    language,
    subject,
    paragraphs: [translate(language, 'mail.greeting', { name: ctx.member.profile.name }), ...paragraphs],
    lists,
    action,
    unsubscribe: await unsubscribePaths(ctx, types),
    key: `notice-${entry.id}-${entry.dueAt.getTime()}`,
  });
}

/** What is told is decided here, at each attempt, and not when it was planned. */
export const sendNotice: Job<{ entry: number; givenUp: boolean }> = {
  name: 'send-notice',
  retries: MAIL_RETRIES,
  async run(services, data) {
    const { db, clock } = services;
    const thisEntry = eq(agenda.id, data.entry);
    const [entry] = await db.select().from(agenda).where(thisEntry);
    const ctx = entry?.claimed && (await withMember(services, entry.accountId));
    if (!ctx) return;

    const dueAt = onlineUntil(ctx.member);
    if (!data.givenUp && dueAt > clock.now()) {
      await db.update(agenda).set({ dueAt, claimed: false }).where(thisEntry);
      return;
    }

    const round = await roundOf(ctx, entry);
    const { push } = round;
    if (push && !entry.pushed) {
      await inTransaction(ctx, async (tx) => {
        await tx.db.update(agenda).set({ pushed: true }).where(thisEntry);
        await pushTo(tx, entry.accountId, push);
      });
    }

    const notice = !data.givenUp && takesMail(ctx.member) ? await round.mail() : undefined;
    if (notice) await mailNotice(ctx, entry, notice);
    await inTransaction(ctx, async (tx) => {
      await holdAgenda(tx, entry.accountId);
      await tx.db.delete(agenda).where(thisEntry);
      await round.finish?.(tx, notice !== undefined);
    });
  },
};

/** Gives whether more may be due. An entry that is due while claimed has used up its retries. */
async function claimDue({ db, clock, jobs }: Services): Promise<boolean> {
  const due = await db
    .select({ entry: agenda.id, givenUp: agenda.claimed })
    .from(agenda)
    .where(lte(agenda.dueAt, clock.now()))
    .orderBy(agenda.dueAt)
    .limit(CLAIMS_PER_TRANSACTION)
    .for('no key update', { skipLocked: true });
  await db
    .update(agenda)
    .set({ claimed: true, dueAt: fromNow(clock, CLAIM_LASTS) })
    .where(
      inArray(
        agenda.id,
        due.map(({ entry }) => entry),
      ),
    );
  for (const claim of due) await jobs.enqueue(db, sendNotice, claim);
  return due.length === CLAIMS_PER_TRANSACTION;
}

export const sweepAgenda: Job = {
  name: 'sweep-agenda',
  schedule: '* * * * *',
  retries: 0,
  async run(services) {
    for (let count = 0; count < TRANSACTIONS_PER_SWEEP; count++) {
      if (!(await inTransaction(services, claimDue))) return;
    }
  },
};
