import { and, eq, lte, or, type SQL } from 'drizzle-orm';
import { accounts } from '../accounts/tables';
import { inTransaction } from '../base/database';
import type { Job } from '../base/jobs';
import { StaffRefusal } from '../base/refusal';
import type { Services } from '../base/services';
import { sendCampaign } from '../notifications/notify';
import { agenda } from '../notifications/tables';
import type { OfficeContext } from '../office/access';
import { nextVersion } from '../office/versions';
import { withSite } from '../sites/site';
import { aheadOf, countAhead } from './audience';
import { lockDraft, lockMailing } from './drafts';
import { campaignOf } from './letter';
import { mailings } from './tables';

/** No more of one mailing are in the queue at a time, so that mail about messages never waits long. */
export const BATCH_SIZE = 500;

export function entriesOf(mailing: number): SQL {
  return eq(agenda.topic, `campaign-${mailing}`);
}

/** A batch and the note of how far it came are one transaction, so nobody is reached twice or left out. */
async function advance(tx: Services, id: number): Promise<void> {
  const { db, clock } = tx;
  const thisOne = eq(mailings.id, id);
  const [mailing] = await db.select().from(mailings).where(thisOne).for('update');
  if (mailing?.status !== 'sending') return;

  const queued = await db.$count(
    agenda,
    and(entriesOf(id), or(agenda.claimed, lte(agenda.dueAt, clock.now()))),
  );
  if (queued >= BATCH_SIZE) return;
  const batch = await db
    .select({ id: accounts.id })
    .from(accounts)
    .where(aheadOf(mailing))
    .orderBy(accounts.id)
    .limit(BATCH_SIZE - queued);
  const last = batch.at(-1);
  if (last) {
    const campaign = await campaignOf(await withSite(tx, mailing.siteId), mailing);
    for (const account of batch) await sendCampaign(tx, account.id, campaign);
    await db
      .update(mailings)
      .set({ reachedUpTo: last.id, handedOver: mailing.handedOver + batch.length })
      .where(thisOne);
  } else if ((await db.$count(agenda, entriesOf(id))) === 0) {
    await db.update(mailings).set({ status: 'sent', endedAt: clock.now() }).where(thisOne);
  }
}

export const advanceMailings: Job = {
  name: 'advance-mailings',
  schedule: '* * * * *',
  retries: 0,
  async run(services) {
    const sending = await services.db
      .select({ id: mailings.id })
      .from(mailings)
      .where(eq(mailings.status, 'sending'));
    for (const { id } of sending) await inTransaction(services, (tx) => advance(tx, id));
  },
};

/** The version is the one that was previewed, so a colleague's later edit cannot go out unread. */
export async function startMailing(tx: OfficeContext, id: number, read: { version: number }): Promise<void> {
  const mailing = await lockDraft(tx, id);
  const version = nextVersion(mailing, read);
  if ((await countAhead(tx, mailing)) === 0) {
    throw new StaffRefusal(
      409,
      'no_recipients',
      'Nobody with this language has opted in to this kind of mail.',
    );
  }
  await tx.db
    .update(mailings)
    .set({ status: 'sending', startedAt: tx.clock.now(), version })
    .where(eq(mailings.id, id));
  await tx.jobs.enqueue(tx.db, advanceMailings, {});
}

/** Also takes back what waits on the agenda. */
export async function stopMailing(tx: OfficeContext, id: number): Promise<void> {
  const { status, handedOver } = await lockMailing(tx, id);
  if (status !== 'sending') throw new StaffRefusal(409, 'not_sending', 'This mailing is not being sent.');
  const takenBack = await tx.db.delete(agenda).where(entriesOf(id)).returning({ id: agenda.id });
  await tx.db
    .update(mailings)
    .set({ status: 'stopped', endedAt: tx.clock.now(), handedOver: handedOver - takenBack.length })
    .where(eq(mailings.id, id));
}
