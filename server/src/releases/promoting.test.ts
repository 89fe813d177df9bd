import { aStaffMember, testServer } from '../testing';
import { aBuild } from '../testing/builds';
import { bootOf, forgetReleases, servedTo, startWith, Team } from '../testing/team';

const server = testServer();
const BUNDLE = [aBuild('shell', 's1'), aBuild('mf-pay', 'p1'), aBuild('mf-chat', 'c1')];
let ops;

beforeEach(async () => {
  await forgetReleases(server);
  await startWith(server, BUNDLE);
  ops = await Team.create(server);
  await ops.publish(aBuild('mf-pay', 'p2'));
  await ops.publish(aBuild('mf-pay', 'p3'));
});

const live = (name = 'mf-pay', site = server.site) => servedTo(server.visitor(site), name);
const needing = (needs) => ({ needs: { libraries: {}, exports: {}, calls: [], ...needs } });
const providing = (...ui) => ({ provides: { libraries: { react: '19.3.1' }, exports: { ui } } });
const claiming = (name, path) => ({
  manifest: { routes: [{ name, path, layout: 'default', access: 'anyone' }] },
});

describe('promoting and rolling back', () => {
  test('step forward and back one release at a time, and the history says who did', async () => {
    const team = await Team.create(server, 'payments', ['mf-pay']);
    await team.promote('mf-pay', 'p2');
    await team.promote('mf-pay', 'p3');
    expect(await live()).toBe('p3');
    await ops.rollBack('mf-pay');
    expect(await live()).toBe('p2');
    await ops.rollBack('mf-pay');
    expect((await ops.rollBack('mf-pay')).body.message).toBe('mf-pay has no release before p1.');

    const { events } = (await ops.call('get', 'release-history?name=mf-pay')).body;
    expect(
      events.slice(0, 4).map(({ actor, action, id, replaced }) => [actor, action, id, replaced]),
    ).toEqual([
      ['ops', 'rollback', 'p1', 'p2'],
      ['ops', 'rollback', 'p2', 'p3'],
      ['payments', 'promote', 'p3', 'p2'],
      ['payments', 'promote', 'p2', 'p1'],
    ]);
  });

  test('a repeated rollback with one idempotency key goes back once', async () => {
    await ops.promote('mf-pay', 'p2');
    await ops.promote('mf-pay', 'p3');
    for (let count = 0; count < 2; count++)
      await ops.call('post', 'releases/mf-pay/rollbacks', {}, { 'idempotency-key': 'once' });
    expect(await live()).toBe('p2');
  });

  test('promotions at once do not lose one another', async () => {
    await ops.publish(aBuild('mf-chat', 'c2'));
    await Promise.all([
      ops.promote('mf-pay', 'p2'),
      ops.promote('mf-pay', 'p3'),
      ops.promote('mf-chat', 'c2'),
    ]);

    const { body } = await ops.call('get', 'releases');
    expect([body['mf-pay'].live, body['mf-pay'].previous].sort()).toEqual(['p2', 'p3']);
    expect(body['mf-chat'].live).toBe('c2');
  });

  test('can be for one site, until a release is promoted for all', async () => {
    const other = await server.addSite();
    await ops.promote('mf-pay', 'p2', { site: other.domain });
    expect([await live(), await live('mf-pay', other)]).toEqual(['p1', 'p2']);
    await ops.rollBack('mf-pay', { site: other.domain });
    expect(await live('mf-pay', other)).toBe('p1');

    await ops.promote('mf-pay', 'p2', { site: other.domain });
    await ops.promote('mf-pay', 'p3');
    expect([await live(), await live('mf-pay', other)]).toEqual(['p3', 'p3']);
  });

  test("a rollback for all sites first ends one site's canary", async () => {
    await ops.promote('mf-pay', 'p2');
    await ops.promote('mf-pay', 'p3', { percent: 50, site: server.site.domain });
    await ops.rollBack('mf-pay');

    const status = (await ops.call('get', 'releases')).body['mf-pay'];
    expect([status.live, status.sites]).toEqual(['p2', {}]);
  });

  test('one site can step back from what all sites run', async () => {
    const other = await server.addSite();
    expect((await ops.rollBack('mf-pay', { site: other.domain })).body.error).toBe('nothing_to_roll_back');
    await ops.promote('mf-pay', 'p2');
    await ops.rollBack('mf-pay', { site: other.domain });
    expect([await live(), await live('mf-pay', other)]).toEqual(['p2', 'p1']);
  });

  test("a new remote's route appears, and goes again", async () => {
    const status = async () => (await server.visitor().get('/events')).status;
    await ops.publish(aBuild('mf-events', 'e1'));
    expect(await status()).toBe(404);
    await ops.promote('mf-events', 'e1');
    expect(await status()).toBe(200);
    await ops.rollBack('mf-events');
    expect(await status()).toBe(404);
  });

  test.each([
    ['nope', {}, 'mf-pay has no release nope.'],
    ['p2', { site: 'nowhere.example' }, 'No site answers on "nowhere.example".'],
    ['p1', { percent: 10 }, 'mf-pay p1 is live already, so it cannot be a canary.'],
  ])('refuse %s with %j', async (id, options, message) => {
    expect((await ops.promote('mf-pay', id, options)).body.message).toBe(message);
  });
});

describe('the gate', () => {
  test.each([
    [needing({ libraries: { react: '^20.0.0' } }), 'mf-pay x needs react ^20.0.0, but shell s1 has 19.3.1.'],
    [
      needing({ exports: { ui: ['Button', 'Slider'] } }),
      'mf-pay x needs the export Slider of @kindling/shared/ui, which shell s1 lacks.',
    ],
    [
      needing({ calls: ['GET /api/bundles', 'POST /api/gifts'] }),
      'mf-pay x needs the call POST /api/gifts, which this server lacks.',
    ],
    [claiming('pay', '/chat/{id?}'), 'mf-chat c1 and mf-pay x both claim the route /chat.'],
    [claiming('chat', '/pay'), 'mf-chat c1 and mf-pay x both claim the route name "chat".'],
    [claiming('pay', '/api/pay'), 'mf-pay x claims the route /api/pay, which belongs to the server.'],
  ])('refuses %j, as a canary too, and says so at publishing', async (changes, message) => {
    expect((await ops.publish(aBuild('mf-pay', 'x', changes))).body.obstacles).toEqual([message]);
    for (const percent of [100, 5]) {
      const { status, body } = await ops.promote('mf-pay', 'x', { percent });
      expect([status, body.message]).toEqual([409, message]);
    }
    expect(await live()).toBe('p1');
  });

  test('refuses a shell, and a rollback of one, that would break a live remote on any site', async () => {
    await ops.publish(aBuild('shell', 's2', providing('Button', 'Slider')));
    await ops.publish(aBuild('shell', 's3', providing('Button')));
    await ops.publish(aBuild('mf-pay', 'x', needing({ exports: { ui: ['Slider'] } })));
    await ops.promote('shell', 's2');
    await ops.promote('mf-pay', 'x', { site: (await server.addSite()).domain });

    expect((await ops.promote('shell', 's3')).body.message).toContain(
      'Slider of @kindling/shared/ui, which shell s3 lacks',
    );
    expect((await ops.rollBack('shell')).body.message).toContain('which shell s1 lacks');
    expect(await live('shell')).toBe('s2');
  });

  test('holds a remote to the live shell while the new one is only a canary', async () => {
    await ops.publish(aBuild('shell', 's2', providing('Slider')));
    await ops.publish(aBuild('mf-pay', 'x', needing({ exports: { ui: ['Slider'] } })));
    await ops.promote('shell', 's2', { percent: 99 });
    expect((await ops.promote('mf-pay', 'x')).status).toBe(409);
  });

  test('lets only one of two parallel claims to a route through', async () => {
    for (const name of ['mf-a', 'mf-b']) await ops.publish(aBuild(name, 'v1', claiming(name, '/gifts')));
    const replies = await Promise.all([ops.promote('mf-a', 'v1'), ops.promote('mf-b', 'v1')]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  });
});

describe('the fallback', () => {
  const fallback = async () =>
    (await bootOf(server.visitor())).releases.find(({ name }) => name === 'mf-pay').fallback?.id;

  test('is the previous release that fits the live shell, and never one that was rolled back', async () => {
    await ops.publish(aBuild('mf-pay', 'x', needing({ exports: { ui: ['Button'] } })));
    await ops.promote('mf-pay', 'x');
    await ops.promote('mf-pay', 'p2');
    await ops.promote('mf-pay', 'p3');
    await ops.rollBack('mf-pay');
    expect(await fallback()).toBe('x');

    await ops.publish(aBuild('shell', 's2', providing()));
    await ops.promote('shell', 's2');
    expect(await fallback()).toBe('p1');
  });

  test('of the shell goes to a browser in which the live one failed', async () => {
    await ops.publish(aBuild('shell', 's2'));
    await ops.promote('shell', 's2');
    const browser = server.visitor();
    browser.cookies.kindling_failed_shell = 's2';
    expect([await servedTo(browser, 'shell'), await live('shell')]).toEqual(['s1', 's2']);
  });
});

describe('a start of the server', () => {
  const UPGRADE = [aBuild('shell', 's9'), aBuild('mf-pay', 'p9'), aBuild('mf-chat', 'c9')];

  test('undoes neither a promotion nor a rollback', async () => {
    await ops.promote('mf-pay', 'p2');
    await startWith(server, UPGRADE);
    await ops.rollBack('mf-chat');
    await startWith(server, UPGRADE);
    expect([await live(), await live('mf-chat')]).toEqual(['p2', 'c1']);
  });

  test('does not undo a rollback to what came with the server before its upgrade', async () => {
    const upgraded = [aBuild('shell', 's1'), aBuild('mf-pay', 'p9')];
    await ops.promote('mf-pay', 'p2');
    await startWith(server, upgraded);
    await ops.rollBack('mf-pay');
    await startWith(server, upgraded);
    expect(await live()).toBe('p1');
  });

  test('moves only the packages that still run the bundled release', async () => {
    await ops.promote('mf-pay', 'p2');
    expect(await startWith(server, UPGRADE)).toEqual([]);
    expect([await live('shell'), await live('mf-chat'), await live()]).toEqual(['s9', 'c9', 'p2']);
  });

  test('does not bring back a release that was rolled back, when it comes bundled', async () => {
    await ops.promote('mf-pay', 'p2');
    await ops.rollBack('mf-pay');
    await startWith(server, [aBuild('mf-pay', 'p2')]);
    expect(await live()).toBe('p1');
    await startWith(server, UPGRADE);
    expect(await live()).toBe('p9');
  });

  test("holds back a bundled shell that would break a team's release", async () => {
    await ops.publish(aBuild('mf-pay', 'x', needing({ exports: { ui: ['Button'] } })));
    await ops.promote('mf-pay', 'x');
    const warnings = await startWith(server, [aBuild('shell', 's9', providing()), aBuild('mf-chat', 'c9')]);

    expect(warnings).toEqual([
      expect.stringMatching(/^shell was not upgraded: mf-pay x needs the export Button/),
    ]);
    expect([await live('shell'), await live('mf-chat')]).toEqual(['s1', 'c9']);
  });

  test('names a live release that needs a call that the server lacks, which holds up no other team', async () => {
    const { descriptor } = (
      await server.services.db.$client.query(`select descriptor from releases where id = 'c1'`)
    ).rows[0];
    const older = JSON.stringify({ ...descriptor, ...needing({ calls: ['GET /api/gone'] }) });
    await server.services.db.$client.query(
      `update releases set descriptor = $1::text::json where id = 'c1'`,
      [older],
    );

    expect(await startWith(server, BUNDLE)).toEqual([
      'mf-chat c1 needs the call GET /api/gone, which this server lacks.',
    ]);
    expect((await ops.promote('mf-pay', 'p2')).status).toBe(200);
  });
});

describe('the back office', () => {
  const PAY = '/api/admin/deployments/mf-pay';
  const seenBy = async (owner) =>
    (await owner.get('/api/admin/deployments')).body.packages.find(({ name }) => name === 'mf-pay');

  test('promotes and rolls back, in one history with the tokens', async () => {
    const owner = await aStaffMember(server, 'owner');
    const site = server.site.domain;
    await ops.promote('mf-pay', 'p2');
    await owner.post(`${PAY}/promotions`, {
      id: 'p3',
      percent: 10,
      site,
      version: (await seenBy(owner)).version,
    });
    const { sites, version } = await seenBy(owner);
    expect(sites[site]).toMatchObject({ live: 'p2', canary: { id: 'p3', percent: 10 } });

    expect((await owner.post(`${PAY}/rollbacks`, { version })).status).toBe(200);
    expect((await owner.post(`${PAY}/rollbacks`, { version })).body.error).toBe('changed_meanwhile');
    expect(await seenBy(owner)).toMatchObject({ live: 'p2', sites: {} });

    const { rows } = (await owner.get('/api/admin/deployment-history?name=mf-pay&per_page=3')).body;
    expect(rows.map(({ actor, action }) => `${actor} ${action}`)).toEqual([
      'The owner rollback',
      'The owner canary',
      'ops promote',
    ]);
  });

  test("is held by the gate, in the gate's words", async () => {
    const owner = await aStaffMember(server, 'owner');
    const { obstacles } = (await ops.publish(aBuild('mf-pay', 'p4', needing({ calls: ['GET /api/none'] }))))
      .body;
    const { body } = await owner.post(`${PAY}/promotions`, {
      id: 'p4',
      version: (await seenBy(owner)).version,
    });
    expect(body).toMatchObject({ error: 'release_incompatible', message: obstacles[0] });
  });
});
