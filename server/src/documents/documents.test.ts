import { testServer } from '../testing';
import { aBuild } from '../testing/builds';
import { bootOf, startWith } from '../testing/team';

const server = testServer({ env: { RELEASE_CDN_URL: 'https://cdn.example.com/site/', LOG_LEVEL: 'silent' } });

const route = (name, path, more) => ({ name, path, layout: 'default', access: 'anyone', ...more });
const rendered = (name) => route(name, `/${name}`, { traits: ['server-rendered', 'indexable'] });

const RENDERER = `exports.render = ({ url, boot }) => {
  if (url === '/throws') throw new Error('broken');
  if (url === '/exits') process.exit(1);
  while (url === '/hangs');
  return '<h1>' + boot.settings.name + '</h1>';
};`;

beforeAll(() =>
  startWith(server, [
    aBuild('shell', 's1', { manifest: { routes: [route('login', '/login', { access: 'visitors' })] } }),
    aBuild('mf-members', 'm1', {
      manifest: {
        routes: [
          route('members', '/members', {
            access: 'members',
            data: ['/api/members?gender={gender}&country={country}'],
          }),
          route('members-id', '/members/{id}', { data: ['/api/members/{id}'] }),
          route('members-id-landing', '/members/{id}/landing', { data: ['/api/members/{id}/landing'] }),
        ],
      },
    }),
    aBuild(
      'mf-landers',
      'l1',
      {
        renderer: 'server/render.cjs',
        manifest: { routes: ['home', 'throws', 'exits', 'hangs'].map(rendered) },
      },
      { 'server/render.cjs': RENDERER },
    ),
  ]),
);

test('a page carries the member, their first data and preloads of its own remote, from the CDN', async () => {
  const member = await server.member();
  await server.profile({ name: 'Marco', gender: 'male' });
  const { body, headers } = await member.get('/members?gender=male&utm_source=x');
  const boot = await bootOf(member, '/members?gender=male');

  expect(boot.user.profile.id).toBe(member.id);
  expect(boot.data['/api/members?gender=male'].results).toEqual([expect.objectContaining({ name: 'Marco' })]);
  expect(body).toContain(
    '<link rel="preload" as="script" href="https://cdn.example.com/site/releases/mf-members/m1/entry.js" integrity="sha384-',
  );
  expect(body).not.toContain('href="https://cdn.example.com/site/releases/mf-landers');
  expect(body).toContain('noindex');
  expect(headers['cache-control']).toBe('private, no-store');
  expect(headers['content-security-policy']).toMatch(
    /default-src 'self' https:\/\/cdn.example.com; script-src 'nonce-/,
  );
});

test("a member's text cannot leave the page's data", async () => {
  const member = await server.member({ name: '</script><script>x()' });
  expect((await member.get('/members')).body).not.toContain('<script>x()');
  expect((await bootOf(member, '/members')).user.profile.name).toBe('</script><script>x()');
});

test('first data that the visitor may not have is left out', async () => {
  expect((await bootOf(server.visitor(), `/members/${await server.profile()}`)).data).toEqual({});
});

test('guards send a visitor to the login and a member back, but only to this site', async () => {
  const member = await server.member();
  expect((await server.visitor().get('/members?gender=male')).headers.location).toBe(
    '/login?next=%2Fmembers%3Fgender%3Dmale',
  );
  expect((await member.get('/login?next=/members/7')).headers.location).toBe('/members/7');
  expect((await member.get('/login?next=//elsewhere.example')).headers.location).toBe('/members');
  expect((await member.get('/login?next=/caf%C3%A9%E2%82%AC')).headers.location).toBe('/caf%C3%A9%E2%82%AC');
});

test('an unknown path is the 404 page', async () => {
  const { status, headers } = await server.visitor().get('/no/such/page');
  expect([status, headers['content-type']]).toEqual([404, 'text/html; charset=utf-8']);
});

test.each(['throws', 'exits', 'hangs'])(
  'a renderer that %s leaves that page to the browser, and renders the next',
  async (path) => {
    const { status, body } = await server.visitor().get(`/${path}`);
    expect([status, body]).toEqual([200, expect.not.stringContaining('prerendered')]);
    expect((await server.visitor().get('/home')).body).toContain(
      '<div id="prerendered"><h1>Kindling</h1></div>',
    );
  },
);

describe("a member's landing page", () => {
  const featuredFor = async (client, id) => (await client.get(`/api/members/${id}/landing`)).body;

  test('is shared under their name, with the label of a fictional profile', async () => {
    const id = await server.profile({ name: 'Sofie', fictional: true });
    const { body } = await server.visitor().get(`/members/${id}/landing`);
    expect(body).toMatch(/og:title" content="[^"]*Sofie \(Fictional\)"/);
  });

  test('answers alike for everyone who is not public, also to a member', async () => {
    const hidden = [
      await server.profile({ publicPages: false }),
      await server.profile({ publicPages: true, privacy: true }),
      await server.profile({ publicPages: true, invisible: true }),
      await server.profile({ publicPages: true, status: 'disabled' }),
      await server.profile({ publicPages: true }, await server.addSite()),
      '999999999999999',
      'abc',
    ];
    for (const client of [server.visitor(), await server.member()]) {
      for (const id of hidden) expect(await featuredFor(client, id)).toEqual({ featured: null });
    }
    expect((await server.visitor().get(`/members/${hidden[0]}/landing`)).status).toBe(200);
  });

  test('is closed to a member whom its owner has blocked', async () => {
    const [owner, viewer] = [await server.member({ publicPages: true }), await server.member()];
    expect((await featuredFor(viewer, owner.id)).featured.title).toBe(owner.name);
    await owner.put(`/api/blocks/${viewer.id}`);
    expect(await featuredFor(viewer, owner.id)).toEqual({ featured: null });
  });
});
