import { parse } from 'csv-parse/sync';
import { DAY, fromNow, HOUR } from '../base/clock';
import { likes } from '../likes/tables';
import { orders } from '../payments/tables';
import { aStaffMember, testServer } from '../testing';

const server = testServer();
let site;

beforeEach(async () => {
  server.setTime('2026-06-15T12:00:00Z');
  site = await server.addSite({ time_zone: 'Pacific/Auckland', premium_match_claim: 46 });
});

async function read(path, role = 'support') {
  const staff = await aStaffMember(server, role, [site]);
  return (await staff.get(`/api/admin/sites/${site.id}/${path}`)).body;
}

function like(pairs, daysAgo = 0) {
  const createdAt = fromNow(server.services.clock, -daysAgo * DAY);
  return server.services.db
    .insert(likes)
    .values(pairs.map(([likerId, likedId]) => ({ likerId, likedId, createdAt })));
}

describe('the days', () => {
  it("end at the site's midnight, and count a member once each", async () => {
    server.setTime('2026-06-14T11:30:00Z');
    const early = await server.member({}, site);
    await server.member({}, site);
    await server.member();
    for (const moment of ['2026-06-14T11:50:00Z', '2026-06-14T12:10:00Z', '2026-06-14T15:00:00Z']) {
      server.setTime(moment);
      await Promise.all([early.get('/api/chats.php'), early.get('/api/likes.php')]);
    }

    expect(await read('daily-activity?days=3')).toMatchObject({
      active_members: 2,
      rows: [
        { day: '2026-06-13', sign_ups: 0, active_members: 0 },
        { day: '2026-06-14', sign_ups: 2, active_members: 2 },
        { day: '2026-06-15', sign_ups: 0, active_members: 1 },
      ],
    });
    expect((await read('daily-activity?days=1')).active_members).toBe(1);
  });

  it('count a match once, on the day of its second like, and none with a fictional profile', async () => {
    const [a, b, c] = await Promise.all([1, 2, 3].map(() => server.profile({}, site)));
    const fictional = await server.profile({ fictional: true }, site);
    await like(
      [
        [a, b],
        [a, c],
      ],
      2,
    );
    await like(
      [
        [b, a],
        [a, fictional],
        [fictional, a],
      ],
      1,
    );
    await like([
      [b, c],
      [c, b],
    ]);

    const { rows } = await read('daily-activity?days=3');
    expect(rows.map(({ matches }) => matches)).toEqual([0, 1, 1]);
  });

  it("count the site's own messages, also in the export", async () => {
    for (const place of [site, server.site]) {
      const [writer, reader] = [await server.member({}, place), await server.member({}, place)];
      expect((await writer.post(`/api/members/${reader.id}/messages`, { text: 'Hello' })).status).toBe(200);
    }
    server.passTime(HOUR);
    const rows = parse(await read('daily-activity?format=csv'), { columns: true, bom: true });
    expect(rows).toHaveLength(30);
    expect(rows.at(-1)).toEqual({
      day: '2026-06-16',
      sign_ups: '2',
      active_members: '2',
      matches: '0',
      messages: '1',
    });
  });
});

describe('the match rate', () => {
  const some = (length, fields) => Promise.all(Array.from({ length }, () => server.profile(fields, site)));

  /** Each of the givers likes five members, of whom some like them back a day later. */
  async function play(givers, returned, daysAgo = 10) {
    const liked = await some(5, {});
    await like(
      givers.flatMap((giver) => liked.map((other) => [giver, other])),
      daysAgo,
    );
    await like(
      givers.flatMap((giver) => liked.slice(0, returned).map((other) => [other, giver])),
      daysAgo - 1,
    );
  }

  it('compares the first likes of the period between real members', async () => {
    const [premium, free] = [await some(20, { premium: true }), await some(20, {})];
    await play(premium, 3);
    await play(free, 2);
    await play(premium, 5, 1);
    await play(free, 5, 91);
    await play(await some(1, { fictional: true }), 5);

    expect(await read('match-rates')).toMatchObject({
      premium: { members: 20, likes: 100, matches: 60, rate: 0.6 },
      free: { members: 20, likes: 100, matches: 40, rate: 0.4 },
      uplift: { percent: 50, low: 12, high: 100 },
      claim: 46,
    });
  });

  it('gives counts but no figure on too little data', async () => {
    await play(await some(19, { premium: true }), 3);
    expect(await read('match-rates')).toMatchObject({
      premium: { members: 19, matches: 57, rate: null },
      free: { likes: 0, rate: null },
      uplift: null,
    });
  });
});

test('revenue has every day of each currency that was paid in on the site', async () => {
  const buyer = await server.member({}, site);
  const [{ id: bundleId }] = (await buyer.get('/api/bundles')).body.bundles;
  const paidAt = fromNow(server.services.clock, -HOUR);
  const order = {
    siteId: site.id,
    accountId: buyer.id,
    bundleId,
    credits: 25,
    amount: 999,
    country: 'NL',
    method: 'card',
    createdAt: paidAt,
  };
  await server.services.db.insert(orders).values([
    { ...order, currency: 'EUR', status: 'completed', completedAt: paidAt },
    { ...order, currency: 'GBP', status: 'failed' },
  ]);

  expect(parse(await read('daily-revenue?days=2&format=csv', 'marketing'), { bom: true })).toEqual([
    ['day', 'currency', 'net'],
    ['2026-06-15', 'EUR', '9.99'],
    ['2026-06-16', 'EUR', '0'],
  ]);
});
