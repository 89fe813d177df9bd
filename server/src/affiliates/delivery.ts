import { and, eq, inArray, isNotNull, isNull, lte, sql } from 'drizzle-orm';
import { DAY, fromNow, HOUR, MINUTE } from '../base/clock';
import type { Job } from '../base/jobs';
import type { Services } from '../base/services';
import { toDecimal } from '../payments/money';
import type { Network } from '../tracking/networks';
import { networks } from '../tracking/tables';
import { callReceiver, type Attempt } from './call';
import { fillTemplate } from './macros';
import { postbacks, type PostbackRow } from './tables';

/** The wait after each failed attempt. */
const PAUSES = [MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR, DAY];
/** After this, an attempt whose process died is made anew. */
const LEASE = 5 * MINUTE;
const AT_ONCE = 20;
const KEPT_FOR = 90 * DAY;

export type Message = Pick<PostbackRow, 'event' | 'eventId' | 'values' | 'amount' | 'currency'>;

export function addressFor(
  network: Network,
  { event, eventId, values, amount, currency }: Message,
): string | null {
  const template = network.postbacks[event];
  if (!template) return null;
  const money = { amount: toDecimal(amount ?? 0), currency: currency ?? '' };
  return fillTemplate(template, { ...values, ...money, network: network.code, event, event_id: eventId });
}

/** Uses the network's address as it is now, so that mending it mends the retries. */
export async function attempt(
  { config }: Services,
  network: Network,
  message: Message,
): Promise<Attempt & { url: string | null }> {
  const url = addressFor(network, message);
  if (!url)
    return { url, result: 'forbidden', outcome: 'The network has no address for this event any more.' };
  return { url, ...(await callReceiver(url, { allowed: config.POSTBACK_ALLOWED_HOSTS })) };
}

async function deliver(services: Services, id: number, network: Network): Promise<void> {
  const { db, clock } = services;
  const [claimed] = await db
    .update(postbacks)
    .set({ status: 'sending', dueAt: fromNow(clock, LEASE), attempts: sql`${postbacks.attempts} + 1` })
    .where(and(eq(postbacks.id, id), lte(postbacks.dueAt, clock.now())))
    .returning();
  if (!claimed) return;

  const { result, ...logged } = network.disabled
    ? { result: 'forbidden', outcome: 'The network is disabled.' }
    : await attempt(services, network, claimed);
  const pause = result === 'failed' ? PAUSES[claimed.attempts - 1] : undefined;
  const ending = result === 'delivered' ? 'delivered' : 'failed';
  await db
    .update(postbacks)
    .set({ ...logged, status: pause ? 'retrying' : ending, dueAt: pause ? fromNow(clock, pause) : null })
    // The member may have been erased meanwhile.
    .where(and(eq(postbacks.id, id), isNotNull(postbacks.values)));
}

/** Sends what is due, side by side, so that one slow network holds up no other for long. */
export const sendPostbacks: Job = {
  name: 'send-postbacks',
  schedule: '* * * * *',
  retries: 0,
  async run(services) {
    const { db, clock, jobs } = services;
    const due = await db
      .select({ id: postbacks.id, network: networks })
      .from(postbacks)
      .innerJoin(networks, eq(networks.id, postbacks.networkId))
      .where(lte(postbacks.dueAt, clock.now()))
      .orderBy(postbacks.dueAt, postbacks.id)
      .limit(AT_ONCE);
    await Promise.all(due.map(({ id, network }) => deliver(services, id, network)));
    if (due.length === AT_ONCE) await jobs.enqueue(db, sendPostbacks, {});
  },
};

/** Whether staff may send it again: not while it is under way, and never once it has arrived. */
export const retriable = and(
  inArray(postbacks.status, ['retrying', 'failed']),
  isNotNull(postbacks.values),
  eq(postbacks.test, false),
);

export const sweepPostbacks: Job = {
  name: 'sweep-postbacks',
  schedule: '47 3 * * *',
  retries: 0,
  async run({ db, clock }) {
    const old = lte(postbacks.createdAt, fromNow(clock, -KEPT_FOR));
    await db.delete(postbacks).where(and(old, isNull(postbacks.dueAt)));
  },
};
