import { MINUTE } from '../base/clock';
import { testServer } from '../testing';
import { profiles } from './tables';

const server = testServer();

const ids = (reply) => reply.body.results.map(({ id }) => id);

async function addMany(site, count, fields = {}) {
  const created = [];
  for (let made = 0; made < count; made++) created.push(await server.profile(fields, site));
  return created;
}

test('pages of 20 hold everyone once, the most recently active first, across genders', async () => {
  const site = await server.addSite();
  const member = await server.member({}, site);
  const now = server.services.clock.now().getTime();
  const expected = [];
  for (let rank = 0; rank < 43; rank++) {
    const fields = { gender: rank % 3 ? 'female' : 'male', activeAt: new Date(now - rank * MINUTE) };
    expected.push(await server.profile(fields, site));
  }

  const pages = await Promise.all([1, 2, 3, 4].map((page) => member.get(`/api/members?page=${page}`)));
  expect(pages.flatMap(ids)).toEqual(expected);
  expect(pages.map(({ body }) => [body.results.length, body.has_more])).toEqual([
    [20, true],
    [20, true],
    [3, false],
    [0, false],
  ]);
  expect(pages[0].body).toMatchObject({ total: 43, total_capped: false, page: 1, filters: {} });

  const women = await member.get('/api/members?gender=female&page=2');
  expect(ids(women)).toEqual(expected.filter((_, rank) => rank % 3).slice(20));
});

test('counting stops at 1,000', async () => {
  const site = await server.addSite();
  const member = await server.member({}, site);
  await server.services.db.insert(profiles).values(
    Array.from({ length: 1001 }, (_, number) => ({
      siteId: site.id,
      name: `Crowd ${number}`,
      nameKey: `crowd ${number}`,
      status: 'active',
      gender: number === 0 ? 'male' : 'female',
      lookingFor: 'everyone',
      dateOfBirth: '1990-01-01',
      country: 'NL',
      activeAt: server.services.clock.now(),
    })),
  );
  expect((await member.get('/api/members')).body).toMatchObject({ total: 1000, total_capped: true });
  expect((await member.get('/api/members?gender=female')).body).toMatchObject({
    total: 1000,
    total_capped: false,
  });
});

describe('filters', () => {
  let member;
  beforeAll(async () => {
    const site = await server.addSite();
    member = await server.member({}, site);
    // Today is 15 June 2026.
    for (const fields of [
      { name: 'Just30', dateOfBirth: '1996-06-15', region: 'UT' },
      { name: 'Almost30', dateOfBirth: '1996-06-16', region: 'GR' },
      { name: 'Almost31', dateOfBirth: '1995-06-16', country: 'DE' },
      { name: 'Just31', dateOfBirth: '1995-06-15', gender: 'male' },
      { name: 'Fictional', dateOfBirth: '1970-01-01', region: 'UT', fictional: true },
    ]) {
      await server.profile(fields, site);
    }
  });

  test.each([
    ['gender=male', ['Just31']],
    ['country=de', ['Almost31']],
    ['country=NL&countryregion=UT', ['Just30']],
    ['min_age=30&max_age=30', ['Almost31', 'Just30']],
    ['max_age=29', ['Almost30']],
    ['gender=everyone&country=&min_age=31', ['Fictional', 'Just31']],
  ])('%s finds %j', async (query, names) => {
    const { body } = await member.get(`/api/members?${query}`);
    expect(body.results.map(({ name }) => name)).toEqual(names);
    expect(body.total).toBe(names.length);
  });

  test.each([
    ['min_age=40&max_age=30', 'max_age'],
    ['min_age=17', 'min_age'],
    ['country=FR', 'country'],
    ['countryregion=UT', 'countryregion'],
    ['country=DE&countryregion=UT', 'countryregion'],
    ['gender=robot', 'gender'],
    ['page=0', 'page'],
  ])('%s is refused at %s', async (query, field) => {
    const { status, body } = await member.get(`/api/members?${query}`);
    expect([status, Object.keys(body.fields)]).toEqual([422, [field]]);
  });
});

test("a first search keeps to the member's country only if that fills a page", async () => {
  const site = await server.addSite();
  const member = await server.member({ lookingFor: 'male', country: 'DE' }, site);
  await addMany(site, 19, { gender: 'male', country: 'DE' });
  await addMany(site, 3, { gender: 'male', country: 'NL' });
  await addMany(site, 2, { gender: 'female', country: 'DE' });
  const search = async (query = '') => {
    const { body } = await member.get(`/api/members?fallback=preferences${query}`);
    return [body.filters, body.total];
  };

  expect(await search()).toEqual([{ gender: 'male' }, 22]);
  await addMany(site, 1, { gender: 'male', country: 'DE' });
  expect(await search()).toEqual([{ gender: 'male', country: 'DE' }, 20]);
  expect(await search('&min_age=18')).toEqual([{ min_age: 18 }, 25]);
});

test('a visitor gets one page, and only where the site allows it', async () => {
  const site = await server.addSite({ logged_out_search: true });
  await addMany(site, 21, { publicPages: true });

  const { body } = await server.visitor(site).get('/api/members?fallback=preferences');
  expect(body).toMatchObject({ total: 21, has_more: false, filters: { country: 'NL' } });
  expect(body.results).toHaveLength(20);
  for (const reply of [
    await server.visitor(site).get('/api/members?page=2'),
    await server.visitor().get('/api/members'),
  ]) {
    expect([reply.status, reply.body.error]).toEqual([403, 'authentication_required']);
  }
});
