import { POSTBACK_EVENTS, type PostbackEvent } from '@kindling/shared/rules';
import { sql } from 'drizzle-orm';
import { DAY, fromNow } from '../../base/clock';
import type { Services } from '../../base/services';
import type { SiteServices } from '../../http/context';
import { issuePartnerKey } from '../../partners/keys';
import type { Network } from '../../tracking/networks';
import { networks } from '../../tracking/tables';
import { RECEIVER_PATH } from '../pages/paths';
import { DEMO_PARTNER_KEY } from './credentials';

interface DemoNetwork extends Pick<Network, 'code' | 'name' | 'placeholders'> {
  events: readonly PostbackEvent[];
}

const DEMO_NETWORKS: DemoNetwork[] = [
  {
    code: 'demo',
    name: 'Demo network',
    placeholders: { clickid: '{click_id}', sub1: '{publisher}' },
    events: POSTBACK_EVENTS,
  },
  {
    code: 'demo-banners',
    name: 'Demo Banners',
    placeholders: { clickid: '${CLICK}', sub1: '${ZONE}' },
    events: ['confirmed', 'first_sale'],
  },
  {
    code: 'demo-reviews',
    name: 'Demo Reviews',
    placeholders: { clickid: '[visit]', sub1: '[article]' },
    events: ['sale', 'refund'],
  },
];

function templateFor(event: PostbackEvent, port: string): string {
  const money = event === 'signup' || event === 'confirmed' ? '' : '&sum={amount}&currency={currency}';
  return `http://localhost:${port}${RECEIVER_PATH}?goal={event}&click={clickid}${money}`;
}

export async function seedNetworks(tx: SiteServices): Promise<Network[]> {
  const { port } = new URL(tx.site.origin);
  const drafts = DEMO_NETWORKS.map(({ events, ...network }) => ({
    ...network,
    siteId: tx.site.id,
    postbacks: Object.fromEntries(events.map((event) => [event, templateFor(event, port || '80')])),
    createdAt: fromNow(tx.clock, -45 * DAY),
  }));
  const made = await tx.db.insert(networks).values(drafts).returning();
  if (made[0]) await issuePartnerKey(tx, made[0], DEMO_PARTNER_KEY);
  return made;
}

/** Keeps the postbacks to the demo's receiver on the port of this start. */
export async function moveReceiver({ db }: Services, port: number): Promise<void> {
  const [from, to] = [`//localhost:[0-9]+${RECEIVER_PATH}`, `//localhost:${port}${RECEIVER_PATH}`];
  await db
    .update(networks)
    .set({ postbacks: sql`regexp_replace(${networks.postbacks}::text, ${from}, ${to}, 'g')::jsonb` });
}
