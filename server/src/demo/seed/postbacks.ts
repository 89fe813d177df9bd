import { randomUUID } from 'node:crypto';
import { POSTBACK_EVENTS } from '@kindling/shared/rules';
import { addressFor } from '../../affiliates/delivery';
import { postbacks } from '../../affiliates/tables';
import { DAY, fromNow, HOUR, MINUTE } from '../../base/clock';
import type { SiteServices } from '../../http/context';
import type { Network } from '../../tracking/networks';
import { Dice } from '../dice';

const DAYS = 30;
const CLICKS_PER_NETWORK = 30;
const PRICES = [999, 999, 1999, 4499];
/** How many of the events, in their order, a click led to. */
const REACHES = [1, 2, 2, 2, 2, 4, 4, 4, 4, 5];

const AT_ONCE = { status: 'delivered', attempts: 1, outcome: 'HTTP 200 OK' } as const;
const SETBACKS = [
  { status: 'delivered', attempts: 3, outcome: 'HTTP 200 OK' },
  { status: 'failed', attempts: 7, outcome: 'HTTP 503 Down for maintenance' },
] as const;

function imagineClick(
  { clock }: SiteServices,
  dice: Dice,
  network: Network,
): (typeof postbacks.$inferInsert)[] {
  const values = { clickid: `demo-${dice.between(100_000, 999_999)}` };
  const age = dice.between(HOUR / MINUTE, (DAYS * DAY) / MINUTE) * MINUTE;
  const payment = { amount: dice.pick(PRICES), currency: 'EUR' };
  return POSTBACK_EVENTS.slice(0, dice.pick(REACHES)).flatMap((event, step) => {
    const money = event === 'signup' || event === 'confirmed' ? { amount: null, currency: null } : payment;
    const message = { event, eventId: randomUUID(), values, ...money };
    const url = addressFor(network, message);
    const delivery = age > 2 * DAY && dice.oneIn(10) ? dice.pick(SETBACKS) : AT_ONCE;
    const createdAt = fromNow(clock, step * MINUTE - age);
    return url ? [{ ...message, ...delivery, networkId: network.id, url, createdAt }] : [];
  });
}

/** A month of log that belongs to no member. What failed can be sent again. */
export async function seedPostbacks(tx: SiteServices, networks: Network[]): Promise<void> {
  const dice = new Dice(`${tx.site.domain} postbacks`);
  const clicks = networks.flatMap((network) => Array<Network>(CLICKS_PER_NETWORK).fill(network));
  await tx.db.insert(postbacks).values(clicks.flatMap((network) => imagineClick(tx, dice, network)));
}
