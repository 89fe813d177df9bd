import { and, eq, inArray, lte, not } from 'drizzle-orm';
import { DAY, fromNow, HOUR } from '../base/clock';
import type { MemberServices } from '../http/context';
import { activityNotice, sendersOf } from './activity';
import { plan } from './agenda';
import { errandNotice } from './errands';
import type { Errand, Notice } from './notice';
import { GATHERING, REMIND_AFTER } from './notify';
import { switchesOf, WEEK } from './switches';
import { arrivals, type AgendaRow, type ArrivalRow } from './tables';

const BETWEEN_ACTIVITY_MAILS = HOUR;
const BETWEEN_REMINDERS = DAY;
const MOST_ARRIVALS = 1000;

/** What to do for one entry of the agenda. */
export interface Round {
  push?: Errand;
  mail(): Promise<Notice | undefined>;
  /** Runs in the transaction that removes the entry, and plans the next one. */
  finish?(tx: MemberServices, mailed: boolean): Promise<void>;
}

type Step = 'mailed' | 'reminded';

/** Oldest first. */
function awaiting({ db, member }: MemberServices, step: Step, until?: Date): Promise<ArrivalRow[]> {
  return db
    .select()
    .from(arrivals)
    .where(
      and(eq(arrivals.accountId, member.id), not(arrivals[step]), until && lte(arrivals.arrivedAt, until)),
    )
    .orderBy(arrivals.id)
    .limit(MOST_ARRIVALS);
}

/** Gives the oldest arrival that still awaits this step. */
async function settle(tx: MemberServices, done: ArrivalRow[], step: Step): Promise<ArrivalRow | undefined> {
  const these = inArray(
    arrivals.id,
    done.map(({ id }) => id),
  );
  await tx.db
    .update(arrivals)
    .set({ [step]: true })
    .where(these);
  await tx.db.delete(arrivals).where(and(these, arrivals.mailed, arrivals.reminded));
  return (await awaiting(tx, step))[0];
}

function onBothChannels(ctx: MemberServices, errand: Errand): Round {
  return { push: errand, mail: () => errandNotice(ctx, errand, 'email') };
}

async function activityRound(ctx: MemberServices): Promise<Round> {
  const arrived = await awaiting(ctx, 'mailed');
  return {
    mail: () => activityNotice(ctx, arrived),
    async finish(tx, mailed) {
      const next = await settle(tx, arrived, 'mailed');
      // After a mail the entry returns even with nothing to tell: it holds the next mail back.
      const pause = mailed ? BETWEEN_ACTIVITY_MAILS : GATHERING;
      if (mailed || next) await plan(tx, tx.member.id, 'activity', fromNow(tx.clock, pause));
    },
  };
}

async function unreadRound(ctx: MemberServices): Promise<Round> {
  const overdue = await awaiting(ctx, 'reminded', fromNow(ctx.clock, -REMIND_AFTER));
  return {
    ...onBothChannels(ctx, { type: 'unread', profiles: sendersOf(overdue, 'message') }),
    async finish(tx, mailed) {
      const next = await settle(tx, overdue, 'reminded');
      if (!next) return;
      const earliest = fromNow(tx.clock, mailed ? BETWEEN_REMINDERS : HOUR).getTime();
      await plan(
        tx,
        tx.member.id,
        'unread',
        new Date(Math.max(next.arrivedAt.getTime() + REMIND_AFTER, earliest)),
      );
    },
  };
}

async function planNextWeek(tx: MemberServices): Promise<void> {
  const { email, push } = (await switchesOf(tx)).weekly_updates;
  if (email || push) await plan(tx, tx.member.id, 'weekly', fromNow(tx.clock, WEEK));
}

export async function roundOf(ctx: MemberServices, { topic, campaign }: AgendaRow): Promise<Round> {
  if (campaign) return onBothChannels(ctx, { type: 'campaign', campaign });
  if (topic === 'profile' || topic === 'offer') return onBothChannels(ctx, { type: topic });
  if (topic === 'weekly') return { ...onBothChannels(ctx, { type: topic }), finish: planNextWeek };
  return topic === 'unread' ? unreadRound(ctx) : activityRound(ctx);
}
