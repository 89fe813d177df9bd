import type { TestGoal } from '@kindling/shared/contract';
import { calendarDateIn } from '@kindling/shared/rules';
import { DAY, fromNow } from '../../base/clock';
import { only } from '../../base/database';
import { spends, visits, type VisitDraft } from '../../funnel/tables';
import type { SiteServices } from '../../http/context';
import { splitTests, type SplitTestRow } from '../../split-tests/tables';
import { Dice } from '../dice';
import { isExtra, type Resident } from './members';

const DAYS = 30;
const VISITS_PER_SHARE = { min: 7, max: 12 };
/** Keeps a statement under PGlite's limit on parameters. */
const ROWS_PER_INSERT = 1000;

const SUMMER = '/landers/gallery/summer';
const ICONS = '/landers/iconslanding/summer';
const WEEKEND = '/landers/tinderswipe/weekend';
/** Each lander with its shares of the traffic, and the percentage that clicks. */
const TRAFFIC: Record<string, [shares: number, clicks: number]> = {
  [SUMMER]: [1, 38],
  [ICONS]: [3, 22],
  [WEEKEND]: [3, 33],
  '/landers/gallery/bbw-summer': [2, 35],
  '/': [1, 27],
};
const SUB_IDS: Record<string, string[]> = {
  demo: ['publisher-12', 'publisher-31', 'publisher-47'],
  'demo-banners': ['zone-top', 'zone-side'],
  'demo-reviews': ['best-sites'],
};
const NETWORKS = ['demo', 'demo', 'demo', 'demo-banners', 'demo-banners', 'demo-reviews'];
const CENTS_PER_VISIT = 22;

const TESTS: { name: string; goal: TestGoal; paths: string[]; days: [started: number, ended?: number] }[] = [
  { name: 'Icons or gallery', goal: 'clicks', paths: [ICONS, SUMMER], days: [DAYS, 9] },
  { name: 'Swipe or gallery', goal: 'sign_ups', paths: [WEEKEND, SUMMER], days: [26] },
];

async function insertTests(tx: SiteServices, ids: Map<string, number>): Promise<SplitTestRow[]> {
  const drafts = TESTS.filter(({ paths }) => paths.every((path) => ids.has(path))).map(
    ({ name, goal, paths, days: [started, ended] }) => {
      const variants = paths.map((address) => ({ address, lander: ids.get(address) ?? 0, weight: 50 }));
      return {
        siteId: tx.site.id,
        landerId: only(variants).lander,
        name,
        goal,
        variants,
        status: ended ? ('stopped' as const) : ('running' as const),
        startedAt: fromNow(tx.clock, -started * DAY),
        endedAt: ended ? fromNow(tx.clock, -ended * DAY) : null,
      };
    },
  );
  return drafts.length > 0 ? tx.db.insert(splitTests).values(drafts).returning() : [];
}

function imagineVisit(
  { site }: SiteServices,
  dice: Dice,
  tests: SplitTestRow[],
  lander: string,
  at: Date,
): VisitDraft {
  const test = tests.find(
    ({ variants, startedAt, endedAt }) =>
      variants[0]?.address === lander && startedAt <= at && at <= (endedAt ?? at),
  );
  const variant = test && dice.pick(test.variants);
  const network = lander === '/' ? '' : dice.pick(NETWORKS);
  return {
    siteId: site.id,
    day: calendarDateIn(site.settings.time_zone, at),
    lander,
    variant: variant?.address,
    testId: test?.id,
    variantId: variant?.lander,
    network,
    sub1: dice.pick(SUB_IDS[network] ?? ['']),
    sub2: network === 'demo' ? dice.pick(['phone', 'phone', 'desktop']) : '',
    clicked: dice.between(1, 100) <= (TRAFFIC[variant?.address ?? lander]?.[1] ?? 0),
    engaged: dice.oneIn(3),
  };
}

/** A month of visits and what they cost. The extras who joined in that month came by one of them. */
export async function seedFunnel(
  tx: SiteServices,
  landerIds: Record<string, number>,
  members: Resident[],
): Promise<void> {
  const { db, clock, site } = tx;
  const dice = new Dice(`${site.domain} funnel`);
  const ids = new Map(Object.entries(landerIds).map(([address, id]) => [`/landers/${address}`, id]));
  const tests = await insertTests(tx, ids);
  const shares = Object.entries(TRAFFIC)
    .filter(([path]) => path === '/' || ids.has(path))
    .flatMap(([path, [count]]) => Array<string>(count).fill(path));
  const moments = Array.from({ length: DAYS }, (_, age) => fromNow(clock, -age * DAY));

  const passing = moments.flatMap((at) => {
    const length = dice.between(VISITS_PER_SHARE.min * shares.length, VISITS_PER_SHARE.max * shares.length);
    return Array.from({ length }, () => imagineVisit(tx, dice, tests, dice.pick(shares), at));
  });
  const joining = members
    .filter((member) => isExtra(tx, member) && member.joinedAt > fromNow(clock, -DAYS * DAY))
    .map(({ id, joinedAt }): VisitDraft => ({
      ...imagineVisit(tx, dice, tests, dice.pick(shares), joinedAt),
      clicked: true,
      accountId: id,
      joined: 'first',
    }));
  const all = [...passing, ...joining];
  for (let start = 0; start < all.length; start += ROWS_PER_INSERT) {
    await db.insert(visits).values(all.slice(start, start + ROWS_PER_INSERT));
  }

  const dayAt = (age: number): string => calendarDateIn(site.settings.time_zone, fromNow(clock, -age * DAY));
  await db.insert(spends).values(
    Object.keys(SUB_IDS).map((name) => ({
      siteId: site.id,
      kind: 'network' as const,
      name,
      from: dayAt(DAYS - 1),
      to: dayAt(0),
      amount: all.filter(({ network }) => network === name).length * CENTS_PER_VISIT,
      currency: 'EUR',
    })),
  );
}
