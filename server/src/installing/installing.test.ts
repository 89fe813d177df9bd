import sharp from 'sharp';
import { testServer } from '../testing';
import { aBuild } from '../testing/builds';
import { startWith } from '../testing/team';

const server = testServer();

const shell = (id) => aBuild('shell', id, {}, { 'service-worker.js': `// ${id}` });
const addEmber = () =>
  server.addSite({ name: 'Ember & Co', colors: { primary: '#ff0000', plum: '#000080' } });

beforeAll(() => startWith(server, [shell('s1')]));

test("a page links to a manifest in the site's name and colours", async () => {
  const visitor = server.visitor(await addEmber());
  const { body: page } = await visitor.get('/login');
  const { body: manifest } = await visitor.get(/rel="manifest" href="(.+?)"/.exec(page)[1]);

  expect(page).toContain('<meta name="theme-color" content="#000080" />');
  expect(manifest).toMatchObject({
    name: 'Ember & Co',
    lang: 'en',
    start_url: '/',
    display: 'standalone',
    theme_color: '#000080',
  });
  expect(manifest.icons.map(({ sizes, purpose }) => `${sizes} ${purpose}`)).toEqual([
    '192x192 any',
    '512x512 any',
    '512x512 maskable',
  ]);
  for (const { src, sizes } of [...manifest.icons, { src: '/apple-touch-icon.png', sizes: '180x180' }]) {
    const { format, width, height } = await sharp((await visitor.get(src)).bytes).metadata();
    expect([format, `${width}x${height}`]).toEqual(['png', sizes]);
  }
});

test("the maskable icon is the mark on a ground that reaches its corners, in the site's colours", async () => {
  const { bytes } = await server.visitor(await addEmber()).get('/icons/maskable.png');
  const colourAt = async (left, top) => [
    ...(await sharp(bytes).extract({ left, top, width: 1, height: 1 }).ensureAlpha().raw().toBuffer()),
  ];

  expect(await colourAt(0, 0)).toEqual([0, 0, 128, 255]);
  expect(await colourAt(120, 256)).toEqual([255, 0, 0, 255]);
});

test('the offline page names the site, needs no other file and knows no member', async () => {
  const member = await server.member({}, await addEmber());
  const { status, body } = await member.get('/offline.html?language=unknown');

  expect(status).toBe(200);
  expect(body).toContain('Ember &#38; Co cannot be reached.');
  expect(body).not.toMatch(/(src|href)="[^"d]|url\(/);
  expect(body).not.toContain(member.name);
});

test('the service worker is that of the live shell, and is never stored', async () => {
  const visitor = server.visitor();
  expect(await visitor.get('/service-worker.js')).toMatchObject({
    body: '// s1',
    headers: { 'cache-control': 'private, no-store', 'content-type': 'text/javascript; charset=utf-8' },
  });

  await startWith(server, [shell('s2')]);
  expect((await visitor.get('/service-worker.js')).body).toBe('// s2');
});
