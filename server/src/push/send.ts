import type { PushedMessage } from '@kindling/shared/contract';
import { eq } from 'drizzle-orm';
import { generateRequestDetails } from 'web-push';
import { DAY, SECOND } from '../base/clock';
import type { Job } from '../base/jobs';
import type { Services } from '../base/services';
import type { SiteServices } from '../http/context';
import { isPresent, withMember } from '../notifications/recipient';
import { composePush, type Occasion } from './compose';
import { vapidKeys } from './keys';
import { subscriptionsOf } from './subscriptions';
import { pushSubscriptions, type PushSubscriptionRow } from './tables';

/** How long a push service keeps a push for a device that is switched off. */
const TIME_TO_LIVE = DAY;
const ANSWER_TIMEOUT = 10 * SECOND;
const SUBSCRIPTION_GONE = [404, 410];

async function transmit(ctx: SiteServices, to: PushSubscriptionRow, message: PushedMessage): Promise<void> {
  const { endpoint, p256dh, auth } = to;
  const { method, headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(message),
    {
      vapidDetails: { subject: `mailto:no-reply@${ctx.site.domain}`, ...(await vapidKeys(ctx.db)) },
      TTL: TIME_TO_LIVE / SECOND,
      topic: Buffer.from(message.tag).toString('base64url'),
    },
  );
  const response = await fetch(endpoint, {
    method,
    headers,
    body: new Uint8Array(body),
    redirect: 'error',
    signal: AbortSignal.timeout(ANSWER_TIMEOUT),
  });
  await response.body?.cancel();

  if (SUBSCRIPTION_GONE.includes(response.status)) {
    await ctx.db.delete(pushSubscriptions).where(eq(pushSubscriptions.id, to.id));
  } else if (!response.ok) {
    throw new Error(`${new URL(endpoint).host} answered a push with ${response.status}.`);
  }
}

/** One job for each browser, so that a retry reaches no other a second time. */
export const sendPush: Job<{ member: number; subscription: number; occasion: Occasion }> = {
  name: 'send-push',
  retries: 4,
  async run(services, data) {
    const subscriptions = await subscriptionsOf(services, data.member);
    const subscription = subscriptions.find(({ id }) => id === data.subscription);
    if (!subscription) return;

    const ctx = await withMember(services, data.member);
    if (!ctx || !isPresent(ctx.member)) return;
    const message = await composePush(ctx, data.occasion);
    if (message) await transmit(ctx, subscription, message);
  },
};

/** Tells each of the member's subscribed browsers, once the transaction commits. */
export async function pushTo(tx: Services, member: number, occasion: Occasion): Promise<void> {
  for (const { id } of await subscriptionsOf(tx, member)) {
    await tx.jobs.enqueue(tx.db, sendPush, { member, subscription: id, occasion });
  }
}
