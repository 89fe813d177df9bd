import { MINUTE, SECOND } from '../base/clock';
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

/** A member on a site of their own, beside profiles whose ids are given by name. */
async function among(people, own = {}, settings = {}) {
  const site = await server.addSite(settings);
  const member = await server.member(own, site);
  const id = {};
  for (const [name, fields] of Object.entries(people))
    id[name] = await server.profile({ name, ...fields }, site);
  return { site, member, id };
}

const aged = (age) => ({ dateOfBirth: `${2026 - age}-01-01` });
const names = (list) => list.map((item) => (item.profile ?? item).name);

test('a first search keeps to the ages that the member looks for', async () => {
  const { member } = await among({ Ann: aged(30), Bo: aged(50) }, { soughtMinAge: 25, soughtMaxAge: 35 });
  const { body } = await member.get('/api/members?fallback=preferences');
  expect([names(body.results), body.filters]).toEqual([
    ['Ann'],
    { gender: 'everyone', min_age: 25, max_age: 35 },
  ]);
});

test("a flood of searches waits its turn, and does not use up another member's", async () => {
  const { site, member } = await among({});
  for (let asked = 0; asked < 120; asked++)
    expect((await member.get('/api/members?country=FR')).status).toBe(422);
  const { status, headers } = await member.get('/api/members');
  expect([status, headers['retry-after']]).toEqual([429, '60']);
  expect((await (await server.member({}, site)).get('/api/members')).status).toBe(200);

  server.passTime(60 * SECOND);
  expect((await member.get('/api/members')).status).toBe(200);
});

describe('similar results', () => {
  const near = 'gender=female&country=NL&countryregion=UT&min_age=30&max_age=35';

  test.each([
    [near, ['Nowhere', 'Elsewhere', 'Younger', 'Older']],
    ['gender=female&country=NL&min_age=30&max_age=35', ['Younger', 'Older']],
    ['gender=female&country=NL', []],
  ])('of %s are %j', async (query, expected) => {
    const { member } = await among({
      Elsewhere: { ...aged(30), region: 'GR' },
      Nowhere: aged(35),
      Exact: { ...aged(32), region: 'UT' },
      Older: { ...aged(40), region: 'UT' },
      Younger: { ...aged(25), region: 'GR' },
      TooOld: aged(41),
      TooYoung: aged(24),
      Man: { ...aged(32), gender: 'male' },
      Abroad: { ...aged(32), country: 'DE' },
    });
    const { body } = await member.get(`/api/similar-members?${query}`);
    expect([names(body.results), body.total]).toEqual([expected, expected.length]);
  });

  test('page on from other regions into other ages, with everyone once', async () => {
    const { site, member } = await among({});
    const elsewhere = await addMany(site, 23, { ...aged(32), region: 'GR' });
    const older = await addMany(site, 19, { ...aged(37), region: 'UT' });
    const pages = await Promise.all(
      [1, 2, 3].map((page) => member.get(`/api/similar-members?${near}&page=${page}`)),
    );

    expect(pages.flatMap(ids)).toEqual([...elsewhere.reverse(), ...older.reverse()]);
    expect(pages.map(({ body }) => [body.total, body.has_more])).toEqual([
      [42, true],
      [42, true],
      [42, false],
    ]);
  });
});

describe('the match finder', () => {
  const me = { gender: 'male', lookingFor: 'female', region: 'UT', interests: ['tea', 'art'] };
  const answers = 'gender=female&country=NL&countryregion=UT&max_age=40&interests=tea,art';
  const everything = { region: 'UT', interests: ['art', 'gym', 'tea'] };

  test('ranks by orientation, age, interests and region, and says why', async () => {
    const people = {
      Best: everything,
      Interests: { interests: ['art', 'tea'] },
      Region: { region: 'UT' },
      Plain: {},
      WantsYounger: { soughtMaxAge: 30 },
      WantsWomen: { ...everything, lookingFor: 'female' },
      Fictional: { region: 'UT', fictional: true },
      Liked: everything,
      TooOld: { ...everything, ...aged(41) },
    };
    const { member, id } = await among(people, me);
    await member.put(`/api/likes/${id.Liked}`);
    const { results } = (await member.get(`/api/match-finder?${answers}`)).body;

    expect(names(results)).toEqual(Object.keys(people).slice(0, -2));
    expect(results[0].fit).toEqual({
      orientation: true,
      age: 'mutual',
      interests: ['art', 'tea'],
      region: 'Utrecht',
    });
    expect(results.at(-1).fit).toEqual({ orientation: false, age: 'sought', interests: [], region: null });
  });

  test('gives no reason that the site hides', async () => {
    const { member } = await among({ Best: everything }, me, { visible_profile_fields: [] });
    const [{ fit }] = (await member.get(`/api/match-finder?${answers}`)).body.results;
    expect(fit).toEqual({ orientation: true, age: null, interests: [], region: null });
  });

  test("starts from the member's profile, and refuses impossible answers", async () => {
    const { member } = await among({}, { ...me, soughtMinAge: 30 });
    expect((await member.get('/api/match-finder/answers')).body.answers).toEqual({
      gender: 'female',
      min_age: 30,
      country: 'NL',
      countryregion: 'UT',
      interests: ['tea', 'art'],
    });
    for (const query of ['min_age=40&max_age=30', 'interests=tea,juggling']) {
      expect((await member.get(`/api/match-finder?${query}`)).status).toBe(422);
    }
  });

  test('a newcomer first gets those of the lander, once, and nothing is liked in their name', async () => {
    const people = { Ann: {}, Bob: { gender: 'male' }, Hidden: { invisible: true }, Cleo: { country: 'DE' } };
    const { member, id } = await among(people, me);
    const liked = [id.Ann, 'x', id.Hidden, id.Bob, id.Ann, await server.profile(), 2 ** 40, 1e30];
    const { body } = await member.get(`/api/signup-matches?liked=${liked}`);

    expect([names(body.picked), names(body.results)]).toEqual([['Ann', 'Bob'], ['Cleo']]);
    expect(body.picked.map((profile) => profile.liked)).toEqual([false, false]);
  });
});

describe('beside a profile', () => {
  test('stand the shared interests, and those who resemble it most', async () => {
    const people = {
      Ann: { interests: ['tea', 'art'] },
      Alike: { interests: ['art'] },
      Plain: {},
      Older: aged(60),
      Man: { gender: 'male' },
    };
    const { member, id } = await among(people, { interests: ['gym', 'tea'] });
    expect((await member.get(`/api/members/${id.Ann}`)).body.shared_interests).toEqual(['tea']);
    expect(names((await member.get(`/api/members/${id.Ann}/related`)).body.results)).toEqual([
      'Alike',
      'Plain',
    ]);
  });

  test('a note is for its author alone, and an overlong one leaves the last as it was', async () => {
    const { site, member } = await among({}, {}, { visible_profile_notes: true });
    const [owner, other] = [await server.member({}, site), await server.member({}, site)];
    const save = (text) => member.put(`/api/members/${owner.id}/note`, { text });
    const noteOf = async (viewer) => (await viewer.get(`/api/members/${owner.id}`)).body.note;

    expect((await save('👨‍👩‍👧'.repeat(500))).status).toBe(204);
    await save(' Has a dog ');
    expect((await save('x'.repeat(501))).body.fields).toEqual({ text: 'Use at most 500 characters.' });
    expect([await noteOf(member), await noteOf(other), await noteOf(owner)]).toEqual(['Has a dog', '', null]);
    await save('');
    expect(await noteOf(member)).toBe('');
  });

  test('there is no note where the site has none', async () => {
    const { member, id } = await among({ Ann: {} });
    expect((await member.put(`/api/members/${id.Ann}/note`, { text: 'Hi' })).status).toBe(404);
    expect((await member.get(`/api/members/${id.Ann}`)).body.note).toBeNull();
  });
});
