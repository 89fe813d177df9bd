import sharp from 'sharp';
import { parse } from 'yaml';
import { DAY } from '../../base/clock';
import { aStaffMember, testServer } from '../../testing';
import { aBuild } from '../../testing/builds';
import { bootOf, Team } from '../../testing/team';

const server = testServer();

const texts = {
  headline: { label: 'Headline', max: 20, message: 'own.headline' },
  lead: { label: 'Lead', max: 80, message: 'own.lead' },
};
const gallery = {
  name: 'gallery',
  label: 'Gallery',
  about: 'Faces.',
  texts,
  pictures: 2,
  video: true,
  background: { like: '#FFFFFF' },
  accent: { like: 'secondary' },
};
const MP4 = Buffer.from('\0\0\0\x10ftypisom\0\0\0\0\0\0\0\x08moov', 'latin1');

let team;
let anna;
let base;
let count = 0;

function landersBuild(id, templates) {
  const routes = templates.map(({ name }) => ({
    name: `landers-${name}`,
    path: `/landers/${name}/{slug?}`,
    layout: 'lander',
    access: 'anyone',
    data: [`/api/landers/${name}?slug={slug}&draft={draft}`],
  }));
  const messages = JSON.stringify({ 'own.headline': 'Hello', 'own.lead': 'Welcome to {site}' });
  return aBuild('mf-landers', id, { manifest: { routes, templates } }, { 'lang/en.json': messages });
}

async function release(name, id, build) {
  await team.publish(build);
  expect((await team.promote(name, id)).status).toBe(200);
}

beforeAll(async () => {
  team = await Team.create(server);
  await release('shell', 's1', aBuild('shell', 's1'));
  await release('mf-landers', 'l1', landersBuild('l1', [gallery]));
  server.site = await server.addSite({ time_zone: 'Europe/Amsterdam' });
  base = `/api/admin/sites/${server.site.id}`;
});

beforeEach(async () => {
  server.setTime('2026-06-15T12:00:00Z');
  anna = await aStaffMember(server, 'marketing');
});

const saying = (headline) => ({ texts: { en: { headline } } });
const save = ({ id, version }, content) => anna.put(`${base}/landers/${id}`, { version, content });
const act = ({ id, version }, what, more) => anna.post(`${base}/landers/${id}/${what}`, { version, ...more });
const push = (file, force) =>
  anna.post(`${base}/lander-files`, { file: { format: 1, template: 'gallery', ...file }, force });

async function shown({ slug }) {
  return (await server.visitor().get(`/api/landers/gallery?slug=${slug}`)).body.lander.texts.headline;
}

async function aDraft(content) {
  const { body } = await anna.post(`${base}/landers`, { template: 'gallery', slug: `Lander ${++count}` });
  return (await save(body, content)).body;
}

async function aLiveOne(content) {
  return (await act(await aDraft(content), 'publications')).body;
}

function upload(kind, bytes) {
  const form = new FormData();
  form.set('file', new Blob([bytes]), 'file');
  return anna.post(`${base}/lander-${kind}`, form);
}

async function aPicture() {
  const png = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  return (await upload('pictures', png)).body.filename;
}

describe('publishing', () => {
  test('visitors get what was published, until it is restored or taken offline', async () => {
    let lander = await aDraft(saying('One'));
    expect([lander.state, await shown(lander)]).toEqual(['draft', undefined]);

    lander = (await save((await act(lander, 'publications')).body, saying('Two'))).body;
    expect([lander.state, lander.changed, await shown(lander)]).toEqual(['live', true, 'One']);

    lander = (await act(lander, 'publications')).body;
    expect(await shown(lander)).toBe('Two');

    lander = (await act(lander, `publications/${lander.versions[1].id}/restore`, { publish: true })).body;
    expect([lander.versions.length, lander.changed, await shown(lander)]).toEqual([3, false, 'One']);

    lander = (await act(lander, 'offline')).body;
    expect([lander.state, await shown(lander)]).toEqual(['offline', undefined]);
    expect((await anna.delete(`${base}/landers/${lander.id}`)).status).toBe(409);
  });

  test("a date is in the site's time zone, and can be called off", async () => {
    const draft = await aDraft(saying('Later'));
    for (const at of ['2026-06-15 13:59', '2026-02-30', '16/06/2026', ''])
      expect((await act(draft, 'publications', { at })).body.fields).toHaveProperty('at');

    let { body: lander } = await act(draft, 'publications', { at: '2026-06-16T09:00' });
    expect(lander).toMatchObject({ state: 'scheduled', scheduled_at: '2026-06-16T07:00:00.000Z' });
    lander = (await anna.delete(`${base}/landers/${lander.id}/publications/${lander.versions[0].id}`)).body;
    expect(lander.state).toBe('draft');

    await act(lander, 'publications', { at: '2026-06-16' });
    server.setTime('2026-06-15T21:59:59Z');
    expect(await shown(lander)).toBeUndefined();
    server.setTime('2026-06-15T22:00:00Z');
    expect(await shown(lander)).toBe('Later');
  });

  test('an editor who missed a change can neither save nor publish', async () => {
    const opened = await aDraft(saying('Mine'));
    await save(opened, saying('Theirs'));
    expect((await save(opened, saying('Lost'))).status).toBe(409);
    expect((await act(opened, 'publications')).status).toBe(409);
    expect((await anna.get(`${base}/landers/${opened.id}`)).body.draft).toMatchObject(saying('Theirs'));
  });

  test('a copy needs its own address, and no other site reaches a lander', async () => {
    const { id, slug } = await aDraft(saying('Original'));
    const copy = (name, at = base) =>
      anna.post(`${at}/landers`, { template: 'gallery', slug: name, copy_of: id });
    expect((await copy(slug)).body.fields).toHaveProperty('slug');
    expect((await copy('copied')).body.draft).toMatchObject(saying('Original'));

    const other = `/api/admin/sites/${(await server.addSite()).id}`;
    expect((await copy('copied', other)).status).toBe(404);
    expect((await anna.get(`${other}/landers/${id}`)).status).toBe(404);
    expect((await anna.delete(`${other}/landers/${id}`)).status).toBe(404);
    expect((await anna.get(`${other}/landers`)).body.total).toBe(0);
  });
});

describe('a file', () => {
  test.each([
    ['format', { format: undefined }],
    ['format', { format: 2 }],
    ['template', { template: undefined }],
    ['template', { template: 'galery' }],
    ['slug', { slug: undefined }],
    ['slug', { slug: 'a/b' }],
    ['colours', { colours: {} }],
    ['publish', { publish: '01/02/2027' }],
    ['publish', { publish: null }],
    ['texts', { texts: 'Hello' }],
    ['texts.xx', { texts: { xx: {} } }],
    ['texts.en.title', { texts: { en: { title: 'Hello' } } }],
    ['texts.en.headline', saying('x'.repeat(21))],
    ['texts.en.headline', saying(['Hello'])],
    ['colors.background', { colors: { background: '#808080' } }],
    ['colors.accent', { colors: { accent: 'red' } }],
    ['colors.accent', { colors: { background: '#fff', accent: '#fefefe' } }],
    ['colors.accent', { colors: { accent: '#fefefe' } }],
    ['colors.background', { colors: { background: '#2DD4C4' } }],
    ['target', { target: 'https://elsewhere.example/' }],
    ['target', { target: '//elsewhere.example' }],
    ['pictures', { pictures: ['a', 'b', 'c'] }],
    ['pictures.1', { pictures: [`landers/${'0'.repeat(32)}.webp`] }],
    ['video', { video: 'clip.mp4' }],
  ])('with a fault in %s is refused by that name, and the live version stays: %j', async (field, fault) => {
    await push({ slug: 'steady', ...saying('Steady') });
    const { status, body } = await push({ slug: 'steady', ...saying('Changed'), ...fault });
    expect([status, Object.keys(body.fields)]).toEqual([422, [field]]);
    expect(await shown({ slug: 'steady' })).toBe('Steady');
  });

  test('is tidied', async () => {
    const target = `${server.site.origin}/pricing?a=1`;
    const { body } = await push({
      slug: 'Tidy',
      texts: { NO: { headline: ' Hei\n du ', lead: null } },
      colors: { accent: 'fc0' },
      target,
    });
    expect((await anna.get(`${base}/landers/${body.lander.id}`)).body.draft).toEqual({
      texts: { nb: { headline: 'Hei du' } },
      pictures: [],
      video: null,
      colors: { accent: '#FFCC00' },
      target: '/pricing?a=1',
    });
  });

  test('that was exported pushes back unchanged, in every state', async () => {
    const content = { ...saying('No: #1'), pictures: [await aPicture()], colors: { background: '#001122' } };
    const scheduled = (await act(await aDraft(content), 'publications', { at: '2026-12-24 18:00' })).body;
    for (const { id } of [await aDraft(content), await aLiveOne(content), scheduled]) {
      const before = (await anna.get(`${base}/landers/${id}`)).body;
      const file = parse((await anna.get(`${base}/landers/${id}/file`)).body);
      expect((await push(file)).body.outcome).toBe('unchanged');
      expect((await anna.get(`${base}/landers/${id}`)).body).toEqual(before);
    }
  });

  test('for a date replaces what was scheduled for that date', async () => {
    for (const headline of ['First', 'Second', 'First'])
      await push({ slug: 'dated', publish: '2026-06-16', ...saying(headline) });
    server.passTime(DAY);
    expect(await shown({ slug: 'dated' })).toBe('First');
  });

  test('replaces unpublished work from the studio only by force', async () => {
    const { slug } = await aDraft(saying('By hand'));
    expect((await push({ slug, ...saying('By file') })).body.error).toBe('unpublished_work');
    expect((await push({ slug, ...saying('By file') }, true)).body.outcome).toBe('published');
    expect(await shown({ slug })).toBe('By file');
  });
});

test('a video is known by its bytes, and is served in parts', async () => {
  expect((await upload('videos', Buffer.from('<html>'))).status).toBe(415);
  expect((await upload('pictures', MP4)).status).toBe(415);
  const { filename } = (await upload('videos', MP4)).body;
  expect((await push({ slug: 'film', pictures: [filename] })).body.fields).toHaveProperty(['pictures.1']);
  expect((await push({ slug: 'film', video: filename })).status).toBe(200);
  expect(await server.visitor().get(`/media/${filename}`, { range: 'bytes=4-7' })).toMatchObject({
    status: 206,
    body: 'ftyp',
    headers: { 'content-type': 'video/mp4' },
  });
});

test("the document is named after the lander's texts and picture, or else the template's", async () => {
  const picture = await aPicture();
  const { slug } = await aLiveOne({ ...saying('<b>Hot</b>'), pictures: [picture] });
  const { body } = await server.visitor().get(`/landers/gallery/${slug}`);
  expect(body).toMatch(/<title>Kindling · &[^<]+Hot[^<]+<\/title>/);
  expect(body).toContain('<meta name="description" content="Welcome to Kindling" />');
  expect(body).toContain(`<meta property="og:image" content="${server.site.origin}/media/${picture}" />`);
  expect((await anna.get(`${base}/lander-defaults/gallery`)).body.fi).toEqual({
    headline: 'Hello',
    lead: 'Welcome to Kindling',
  });
});

test('a shared draft is marked and not indexed, and shows for a week on its own site', async () => {
  const { pathname, search } = new URL((await act(await aDraft(saying('Secret')), 'draft-links')).body.url);
  const open = async (site, query = search) => (await server.visitor(site).get(pathname + query)).body;
  expect(await open()).toMatch(/<title>Kindling · Secret.*content="noindex".*aria-label="Draft"/s);
  expect(await open(await server.addSite())).not.toContain('Secret');
  expect(await open(undefined, '?draft=studio')).not.toContain('Secret');

  server.passTime(7 * DAY);
  expect(await open()).not.toContain('Secret');
  expect(await open()).toContain('This link has expired');
});

test('a new template needs only a release, whose list must be sound', async () => {
  const file = { template: 'quiz', slug: 'new' };
  expect((await push(file)).body.fields).toHaveProperty('template');
  const unsound = await team.publish(landersBuild('l2', [{ ...gallery, pictures: -1 }]));
  expect(unsound.body.message).toContain('manifest.templates.0.pictures');

  await release('mf-landers', 'l3', landersBuild('l3', [gallery, { ...gallery, name: 'quiz' }]));
  expect((await push(file)).body.outcome).toBe('published');
});

test("the page of a split test holds the answers that each variant's template needs", async () => {
  const map = { ...gallery, name: 'map', data: ['/api/regions.php'] };
  await release('mf-landers', 'l4', landersBuild('l4', [gallery, map]));
  const variants = [];
  for (const [template, weight] of [
    ['gallery', 1],
    ['map', 99],
  ]) {
    variants.push({ lander: (await push({ template, slug: 'tested' })).body.lander.id, weight });
  }
  await anna.post(`${base}/split-tests`, { name: 'Faces or map', goal: 'clicks', variants });

  const pages = await Promise.all(
    [1, 2, 3, 4, 5].map(() => bootOf(server.visitor(), '/landers/gallery/tested')),
  );
  const mapPage = pages.find(({ data }) => Object.values(data)[0].lander.template === 'map');
  expect(mapPage.data['/api/regions.php'].regions.NL).toHaveLength(12);
});
