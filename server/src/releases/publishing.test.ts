import { randomBytes } from 'node:crypto';
import { brotliCompressSync, brotliDecompressSync, gzipSync } from 'node:zlib';
import { DAY } from '../base/clock';
import { testServer } from '../testing';
import { aBuild, archiveOf } from '../testing/builds';
import { bootOf, forgetReleases, servedTo, startWith, Team } from '../testing/team';

const server = testServer();
let ops;

beforeEach(async () => {
  await forgetReleases(server);
  await startWith(server, [aBuild('shell', 's1'), aBuild('mf-pay', 'p1')]);
  ops = await Team.create(server);
});

const storedIds = async () =>
  (await ops.call('get', 'releases')).body['mf-pay'].releases.map(({ id }) => id).sort();

describe('publishing', () => {
  test('stores a release with its commit, author and sizes, and changes nothing for visitors', async () => {
    const { body } = await ops.publish(
      aBuild('mf-pay', 'p2'),
      'commit=abc123&author=Payments <pay@example.com>',
    );

    expect(body).toMatchObject({ created: true, obstacles: [] });
    expect(body.release).toMatchObject({
      id: 'p2',
      commit: 'abc123',
      author: 'Payments <pay@example.com>',
      bytes: 27,
    });
    expect(await servedTo(server.visitor(), 'mf-pay')).toBe('p1');
  });

  test('serves its files compressed and for good, also on the path of a retry', async () => {
    await ops.publish(aBuild('mf-pay', 'p2'));
    const { headers, bytes } = await server
      .visitor()
      .get('/releases/mf-pay/p2/~3/entry.js', { 'accept-encoding': 'gzip, br' });

    expect(headers).toMatchObject({
      'content-encoding': 'br',
      'cache-control': 'public, max-age=31536000, immutable',
    });
    expect(brotliDecompressSync(bytes).toString()).toBe("console.log('mf-pay p2');");
    expect((await server.visitor().get('/releases/mf-pay/p2/entry.js')).body).toBe(
      "console.log('mf-pay p2');",
    );
  });

  test.each([
    'p2/server/render.cjs',
    'p2%2Fserver/render.cjs',
    'p2/..%2F..%2Fshell/s1/entry.js',
    'p2/nothing.js',
  ])('serves no %s, and lets no cache keep that answer', async (path) => {
    await ops.publish(aBuild('mf-pay', 'p2', {}, { 'server/render.cjs': '' }));
    const { status, headers } = await server.visitor().get(`/releases/mf-pay/${path}`);
    expect([status, headers['cache-control']]).toEqual([404, 'no-store']);
  });

  test('serves a part of a file, as video players ask', async () => {
    const get = (range) => server.visitor().get('/releases/mf-pay/p2/entry.js', range && { range });
    const { body: whole } = await get();

    expect(await get('bytes=0-1')).toMatchObject({
      status: 206,
      body: whole.slice(0, 2),
      headers: { 'content-range': `bytes 0-1/${whole.length}` },
    });
    expect((await get('bytes=3-')).body).toBe(whole.slice(3));
    expect((await get('bytes=3-99999999')).body).toBe(whole.slice(3));
    expect((await get('bytes=-4')).body).toBe(whole.slice(-4));
    expect((await get(`bytes=${whole.length}-`)).status).toBe(416);
    expect(await get('bytes=0-1,4-5')).toMatchObject({ status: 200, body: whole });
  });

  test('takes the same build twice, but never other files under its id', async () => {
    await ops.publish(aBuild('mf-pay', 'p2'));
    expect((await ops.publish(aBuild('mf-pay', 'p2'))).body.created).toBe(false);
    expect((await ops.publish(aBuild('mf-pay', 'p2', {}, { 'entry.js': 'other' }))).body.error).toBe(
      'release_exists',
    );
    expect((await server.visitor().get('/releases/mf-pay/p2/entry.js')).body).toContain('p2');
  });
});

describe('an upload is refused and changes nothing', () => {
  const good = aBuild('mf-pay', 'bad');
  const without = (path) => Object.fromEntries(Object.entries(good).filter(([other]) => other !== path));
  const withRoutes = (manifest) => archiveOf(aBuild('mf-pay', 'bad', { manifest }));
  const route = { name: 'pay', path: '/pay/{id}', layout: 'default', access: 'anyone' };
  const item = { place: 'main', route: 'pay', label: 'pay', order: 1 };

  test.each([
    ['cut short', async () => (await archiveOf(good)).subarray(0, 300), 400, 'cut short'],
    ['that is no archive', () => gzipSync(randomBytes(2000)), 400, 'not a gzipped tar archive'],
    [
      'with a path that leaves the folder',
      () => archiveOf({ ...good, '../p1/entry.js': Buffer.from('x') }),
      400,
      '"../p1/entry.js"',
    ],
    [
      'with an absolute path',
      () => archiveOf({ ...good, '/entry.js': Buffer.from('x') }),
      400,
      '"/entry.js"',
    ],
    [
      'with an altered file',
      () => archiveOf({ ...good, 'entry.js': Buffer.from('x') }),
      400,
      'entry.js does not match its hash',
    ],
    [
      'with an altered copy',
      () => archiveOf({ ...good, 'entry.js.br': brotliCompressSync('x') }),
      400,
      'entry.js.br is not a copy',
    ],
    ['with a file too few', () => archiveOf(without('lang/en.json')), 400, 'lang/en.json is missing'],
    [
      'with a file too many',
      () => archiveOf({ ...good, 'notes.txt': Buffer.from('x') }),
      400,
      'notes.txt is not listed',
    ],
    ['without a descriptor', () => archiveOf(without('release.json')), 400, 'has no release.json'],
    [
      'of a newer format',
      () => archiveOf(aBuild('mf-pay', 'bad', { format: 2 })),
      400,
      'needs a newer server',
    ],
    [
      'with a malformed route',
      () => withRoutes({ routes: [{ ...route, path: 'pay/:id' }] }),
      400,
      'manifest.routes.0.path',
    ],
    [
      'with a link that the shell cannot draw',
      () => withRoutes({ routes: [route], navigation: [item] }),
      400,
      'navigation item',
    ],
    ['over 20 MB', () => Buffer.alloc(21 * 1024 * 1024), 413, 'at most 20 MB'],
    ['that unpacks to too much', () => gzipSync(Buffer.alloc(61 * 1024 * 1024)), 413, 'more than 60 MB'],
  ])('%s', async (_name, archive, status, cause) => {
    const reply = await ops.upload(await archive());

    expect([reply.status, reply.body.message]).toEqual([status, expect.stringContaining(cause)]);
    expect(await storedIds()).toEqual(['p1']);
    expect(await server.services.storage.list('releases/mf-pay/bad')).toEqual([]);
  });
});

describe('a token', () => {
  test('releases only the packages that it names, until it is revoked', async () => {
    const { body } = await ops.call('post', 'tokens', { name: 'payments', packages: ['mf-pay'] });
    const team = new Team(server, body.secret);

    expect((await team.publish(aBuild('mf-pay', 'p2'))).status).toBe(200);
    expect((await team.publish(aBuild('shell', 's2'))).body.message).toBe(
      'The token "payments" may not release shell, only mf-pay.',
    );
    expect((await team.promote('shell', 's1')).status).toBe(403);
    expect((await team.rollBack('shell')).status).toBe(403);
    expect((await team.call('post', 'tokens', { name: 'more', packages: null })).status).toBe(403);
    expect((await team.call('post', 'release-prunings')).status).toBe(403);

    await ops.call('delete', `tokens/${body.token.id}`);
    expect((await team.promote('mf-pay', 'p2')).status).toBe(401);
    expect(JSON.stringify((await ops.call('get', 'tokens')).body)).not.toContain(body.secret);
    const details = `${body.token.name}, for mf-pay.`;
    expect((await ops.call('get', 'audit-log')).body.rows.slice(0, 2)).toMatchObject([
      { actor: 'Token ops', action: 'Revoke a token', details },
      { actor: 'Token ops', action: 'Create a token', details },
    ]);
  });

  test("is needed, and a member's login is none", async () => {
    expect((await new Team(server, 'kindling_wrong').publish(aBuild('mf-pay', 'p2'))).body.error).toBe(
      'token_invalid',
    );
    expect((await (await server.member()).get('/api/admin/releases')).status).toBe(401);
    expect(await storedIds()).toEqual(['p1']);
  });
});

describe('a preview link', () => {
  async function open(files, browser = server.visitor()) {
    const { pathname, search } = new URL((await ops.publish(files)).body.preview.url);
    return { browser, link: pathname + search, reply: await browser.get(pathname + search) };
  }

  test('runs the release for its holder alone, under a marker with a way out', async () => {
    const { browser, reply } = await open(aBuild('mf-pay', 'p2'));
    expect(reply.headers.location).toBe('/pay');
    expect((await browser.get('/pay')).body).toContain('Only you see mf-pay p2.');
    expect([await servedTo(browser, 'mf-pay'), await servedTo(server.visitor(), 'mf-pay')]).toEqual([
      'p2',
      'p1',
    ]);

    await browser.get('/releases/preview/exit');
    expect(await servedTo(browser, 'mf-pay')).toBe('p1');
  });

  test("adds to another package's and replaces its own, with no fallback to hide a failure", async () => {
    const { browser } = await open(aBuild('mf-pay', 'p2'));
    await open(aBuild('mf-new', 'n1'), browser);
    await open(aBuild('mf-pay', 'p3'), browser);
    const { releases } = await bootOf(browser);
    expect(releases.map(({ id, fallback }) => fallback ?? id).sort()).toEqual(['n1', 'p3', 's1']);
  });

  test('ends after a day, and cannot be altered', async () => {
    const { browser, link } = await open(aBuild('mf-pay', 'p2'));
    const [path, ticket] = link.split('=');
    const forged = Buffer.from(Buffer.from(ticket, 'base64url').toString().replace('p2', 'p1')).toString(
      'base64url',
    );
    expect((await server.visitor().get(`${path}=${forged}`)).status).toBe(403);

    server.passTime(DAY);
    expect((await server.visitor().get(link)).status).toBe(403);
    expect(await servedTo(browser, 'mf-pay')).toBe('p1');
  });
});

test('pruning spares the live, the previous and the recently live, and takes the files of the rest', async () => {
  for (const id of ['p2', 'p3', 'unused', 'recent']) await ops.publish(aBuild('mf-pay', id));
  await ops.promote('mf-pay', 'p2');
  await ops.promote('mf-pay', 'p3');
  await ops.promote('mf-pay', 'recent');
  server.passTime(31 * DAY);
  await ops.rollBack('mf-pay');
  await ops.publish(aBuild('mf-pay', 'new'));

  expect((await ops.call('post', 'release-prunings')).body.pruned).toEqual([
    { name: 'mf-pay', id: 'unused' },
  ]);
  await server.runJobs();
  expect((await server.visitor().get('/releases/mf-pay/unused/entry.js')).status).toBe(404);

  server.passTime(31 * DAY);
  await ops.call('post', 'release-prunings');
  expect(await storedIds()).toEqual(['p1', 'p2', 'p3']);
});
