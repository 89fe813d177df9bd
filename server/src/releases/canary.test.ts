import { testServer } from '../testing';
import { aBuild } from '../testing/builds';
import { caughtUp, forgetReleases, servedTo, startWith, Team } from '../testing/team';
import { selectReleases } from './selection';
import { failsClearlyMore } from './verdict';

const server = testServer({ env: { TRUSTED_PROXIES: '1' } });
let ops;
let count = 0;

beforeEach(async () => {
  await forgetReleases(server);
  await startWith(server, [aBuild('shell', 's1'), aBuild('mf-pay', 'p1')]);
  ops = await Team.create(server);
  await ops.publish(aBuild('mf-pay', 'p2'), `author=Payments <team-${++count}@example.com>`);
});

const status = async () => (await ops.call('get', 'releases')).body['mf-pay'];

async function visitorOn(id) {
  for (;;) {
    const browser = server.visitor();
    if ((await servedTo(browser, 'mf-pay')) === id) return browser;
  }
}

function report(browser, id, error, address = `203.0.113.${++count % 250}`) {
  return browser.post('/api/release-reports', { name: 'mf-pay', id, error }, { 'x-forwarded-for': address });
}

async function visit(visitors, id, error, address) {
  for (let index = 0; index < visitors; index++) await report(await visitorOn(id), id, error, address);
}

test('a percentage is sticky, and widening it keeps those who have the canary', async () => {
  const visitors = Array.from({ length: 2000 }, (_, index) => `visitor-${index}`);
  async function onCanary(percent) {
    await ops.promote('mf-pay', 'p2', { percent });
    const registry = await server.app.registry();
    return visitors.filter((visitor) =>
      selectReleases(registry, { site: 'any', visitor }).some(({ release }) => release.id === 'p2'),
    );
  }
  const few = await onCanary(10);
  const more = await onCanary(50);

  expect(few.length / 2000).toBeCloseTo(0.1, 1);
  expect(more.length / 2000).toBeCloseTo(0.5, 1);
  expect(more).toEqual(expect.arrayContaining(few));
  const browser = await visitorOn('p2');
  for (let load = 0; load < 10; load++) expect(await servedTo(browser, 'mf-pay')).toBe('p2');
});

test('a rollback ends the canary first', async () => {
  await ops.publish(aBuild('mf-pay', 'p3'));
  await ops.promote('mf-pay', 'p3');
  await ops.promote('mf-pay', 'p2', { percent: 50 });
  expect((await ops.rollBack('mf-pay')).body).toEqual({ live: 'p3', previous: 'p1', canary: null });
});

describe('with a canary for half of the visitors', () => {
  beforeEach(() => ops.promote('mf-pay', 'p2', { percent: 50 }));

  test('the status shows share, loads and errors per release', async () => {
    await visit(3, 'p1');
    await visit(2, 'p2');
    await visit(1, 'p2', 'TypeError: \u001b[31mbroken');

    expect((await status()).releases).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ id: 'p1', share: 50, loads: 3, errors: 0, visitors: 3 }),
        expect.objectContaining({
          id: 'p2',
          share: 50,
          loads: 2,
          errors: 1,
          visitors: 3,
          last_error: 'TypeError:  [31mbroken',
        }),
      ]),
    );
  });

  test('it is withdrawn when the fifth visitor fails, and its publisher is told why, once', async () => {
    const publisher = `team-${count}@example.com`;
    await visit(4, 'p1');
    await visit(4, 'p2', 'TypeError: <b>broken</b>');
    expect((await status()).canary).not.toBeNull();
    const last = [await visitorOn('p2'), await visitorOn('p2')];
    await Promise.all(last.map((browser) => report(browser, 'p2', 'TypeError: <b>broken</b>')));
    await caughtUp(server);

    expect(await servedTo(last[0], 'mf-pay')).toBe('p1');
    const [event] = (await ops.call('get', 'release-history')).body.events;
    expect(event).toMatchObject({ action: 'withdraw', replaced: 'p2', actor: 'server' });
    expect(event.reason).toMatch(
      /^It failed for (5 of 5|6 of 6) visitors, against 0 of 4 visitors on the live release/,
    );
    const mails = await server.mailTo(publisher);
    expect(mails.map(({ text }) => text)).toEqual([expect.stringContaining(event.reason)]);
    expect(mails[0].html).not.toContain('<b>');
  });

  test('it gets a fresh trial when it is promoted again', async () => {
    await visit(5, 'p2', 'Error');
    await ops.promote('mf-pay', 'p2', { percent: 50 });
    await visit(1, 'p2', 'Error');
    expect((await status()).canary).not.toBeNull();
  });

  test('it stays when the live release fails as much', async () => {
    await visit(6, 'p1', 'Error');
    await visit(6, 'p2', 'Error');
    expect((await status()).canary).not.toBeNull();
  });

  test('one noisy client cannot withdraw it: not by repeating, not with new cookies, not with made-up ones', async () => {
    const noisy = await visitorOn('p2');
    for (let index = 0; index < 10; index++) {
      await report(noisy, 'p2', 'Error');
      await visit(1, 'p2', 'Error', `2001:db8:0:1::${index + 1}`);
      await report(await visitorOn('p1'), 'p2', 'Error');
      const forger = server.visitor();
      forger.cookies.kindling_visitor = `made-up-${index}`;
      await report(forger, 'p2', 'Error');
    }
    const { canary, releases } = await status();
    expect(canary).not.toBeNull();
    expect(releases.find(({ id }) => id === 'p2').failed_visitors).toBe(2);
  });
});

test.each([
  [5, 1000, 0, 1000, false],
  [30, 1000, 20, 1000, false],
  [80, 1000, 20, 1000, true],
  [5, 20, 0, 0, true],
  [4, 4, 0, 1000, false],
])(
  '%d of %d failing against %d of %d is clearly more: %s',
  (failed, visitors, liveFailed, liveVisitors, expected) => {
    const canary = { failedVisitors: failed, visitors };
    expect(failsClearlyMore(canary, { failedVisitors: liveFailed, visitors: liveVisitors }, 5)).toBe(
      expected,
    );
  },
);
