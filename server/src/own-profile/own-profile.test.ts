import { allPlaces } from '../sites/atlas';
import { regionsOf } from '../sites/regions';
import { testServer } from '../testing';

const server = testServer();

const COUNTRIES = 'AT BE CH DE DK ES FI FR GB IE IT NL NO PL SE US'.split(' ');
const FAMILY = '👨‍👩‍👧‍👦';

const edit = (member, changes) => member.patch('/api/profile', changes);
const saved = async (member) => (await member.get('/api/profile')).body.profile;
const shown = async (viewer, { id }) => (await viewer.get(`/api/members/${id}`)).body.profile;

describe('editing', () => {
  test('saves every field, and others see it', async () => {
    const [member, other] = [await server.member(), await server.member()];
    const traits = {
      relationship_status: 'single',
      sexuality: 'bi',
      body_type: 'curvy',
      hair_color: 'red',
      eye_color: 'green',
      tattoos: 'few',
    };
    const changes = {
      name: 'Zoë',
      date_of_birth: '1975-05-11',
      gender: 'male',
      looking_for: 'female',
      min_age: 30,
      max_age: 55,
      location: { country: 'DE', region: 'BY', city: 'München' },
      about: '<b>Hello</b>',
      interests: ['tea', 'lingerie'],
      sensitive_consent: true,
      ...traits,
    };
    const { body } = await edit(member, changes);

    expect(body.user.profile).toMatchObject({ name: 'Zoë', age: 51, country: 'DE' });
    expect(await saved(member)).toEqual(changes);
    expect(await shown(other, member)).toMatchObject({
      city: 'München',
      region: 'Bayern',
      about: '<b>Hello</b>',
      traits,
    });
  });

  test('leaves what is not given, and null empties a field', async () => {
    const member = await server.member({ about: 'Hi', hairColor: 'red', eyeColor: 'blue' });
    await edit(member, { hair_color: null });
    expect(await saved(member)).toMatchObject({ about: 'Hi', hair_color: null, eye_color: 'blue' });
  });

  test('shows others only the traits that the site shows', async () => {
    const site = await server.addSite({ visible_profile_fields: ['tattoos', 'eye_color'] });
    const member = await server.member({ hairColor: 'red', tattoos: 'many' }, site);
    expect((await shown(await server.member({}, site), member)).traits).toEqual({ tattoos: 'many' });
  });

  test('tidies what was pasted', async () => {
    const member = await server.member();
    await edit(member, {
      name: '  Ann\u00a0 Marie ',
      about: '\ufeff One \r\n\r\n\r\n\r\nTwo\u0007\n',
      interests: ['tea', 'tea'],
    });
    expect(await saved(member)).toMatchObject({ name: 'Ann Marie', about: 'One\n\nTwo', interests: ['tea'] });
  });

  test('counts a family emoji as one character of the thousand', async () => {
    const member = await server.member();
    expect((await edit(member, { about: FAMILY.repeat(1000) })).status).toBe(200);
    expect((await edit(member, { about: FAMILY.repeat(1001) })).body.fields).toEqual({
      about: 'Use at most 1,000 characters.',
    });
  });

  test('names every wrong field at once, and saves nothing', async () => {
    await server.member({ name: 'Straße' });
    const member = await server.member();
    const before = await saved(member);
    const { body } = await edit(member, {
      name: 'STRASSE',
      date_of_birth: '2010-01-01',
      min_age: 40,
      max_age: 30,
      about: 'Fine',
    });

    expect(Object.keys(body.fields).sort()).toEqual(['date_of_birth', 'max_age', 'name']);
    expect(await saved(member)).toEqual(before);
  });

  test('lets a member change the case of their name, and gives a wanted name to one of two', async () => {
    const [one, other] = [await server.member({ name: 'robin' }), await server.member()];
    expect((await edit(one, { name: 'Robin' })).status).toBe(200);
    const replies = await Promise.all([edit(one, { name: 'Kim' }), edit(other, { name: 'kim' })]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 422]);
  });
});

describe('sexuality and sexual interests', () => {
  test('are refused without consent', async () => {
    const member = await server.member();
    const { body } = await edit(member, { sexuality: 'gay', interests: ['tea', 'bondage'] });
    expect(Object.keys(body.fields).sort()).toEqual(['interests', 'sexuality']);
    expect(await saved(member)).toMatchObject({ sexuality: null, interests: [], sensitive_consent: false });
  });

  test('are erased when it is withdrawn, and do not return with it', async () => {
    const member = await server.member();
    await edit(member, { sensitive_consent: true, sexuality: 'gay', interests: ['tea', 'bondage'] });
    await edit(member, { sensitive_consent: false });
    await edit(member, { sensitive_consent: true });
    expect(await saved(member)).toMatchObject({ sexuality: null, interests: ['tea'] });
  });
});

describe('a location', () => {
  test.each([
    [
      { country: 'de', region: null, city: ' MUNICH ' },
      { country: 'DE', region: 'BY', city: 'München' },
    ],
    [
      { country: 'NL', region: 'GR', city: 'den haag' },
      { country: 'NL', region: 'ZH', city: 'Den Haag' },
    ],
    [
      { country: 'GB', region: 'WLS', city: 'Newport' },
      { country: 'GB', region: 'WLS', city: 'Newport' },
    ],
    [
      { country: 'GB', region: 'SCT', city: ' ' },
      { country: 'GB', region: 'SCT', city: null },
    ],
  ])('given as %j is stored as %j', async (location, stored) => {
    expect((await edit(await server.member(), { location })).body.profile.location).toEqual(stored);
  });

  test.each([
    [{ country: 'FR' }, { country: 'This site has no members in that country.' }],
    [{ region: 'BY' }, { region: 'This is not a region of the chosen country.' }],
    [{ city: 'Atlantis' }, { city: 'We do not know this town. Choose the nearest one from the list.' }],
    [{ city: 'Newport' }, { city: 'Several towns have this name. Choose yours from the list.' }],
  ])('with %j is refused', async (given, fields) => {
    const location = { country: 'GB', region: null, city: null, ...given };
    expect((await edit(await server.member(), { location })).body.fields).toEqual(fields);
  });
});

describe('towns', () => {
  let member;
  beforeAll(async () => (member = await server.member()));

  test.each([
    ['DE', 'mü', 'München', 'Bayern'],
    ['DE', 'KOELN', 'Köln', 'Nordrhein-Westfalen'],
    ['DE', 'giessen', 'Gießen', 'Hessen'],
    ['AT', 'vienna', 'Wien', 'Wien'],
    ['AT', 'st. polten', 'Sankt Pölten', 'Niederösterreich'],
    ['BE', 'brussel', 'Bruxelles / Brussel', 'Bruxelles / Brussel'],
    ['DK', ' kobenhavn ', 'København', 'Hovedstaden'],
    ['FI', 'mariehamn', 'Mariehamn', 'Åland'],
    ['FR', 'saint etienne', 'Saint-Étienne', 'Auvergne-Rhône-Alpes'],
    ['GB', 'leeds', 'Leeds', 'Yorkshire and the Humber'],
    ['NL', 'hertogenbosch', "'s-Hertogenbosch", 'Noord-Brabant'],
    ['PL', 'lodz', 'Łódź', 'Łódzkie'],
    ['US', 'portland', 'Portland', 'Oregon'],
  ])('of %s are found by "%s"', async (country, q, city, region) => {
    const { body } = await member.get(`/api/towns?${new URLSearchParams({ country, q })}`);
    expect(body.towns[0]).toMatchObject({ city, region });
  });

  test.each([
    [52.4996, 13.4031, 'Berlin'],
    [52.5356, 13.2, 'Berlin'],
    [48.8867, 2.3431, 'Paris'],
    [52.3745, 4.8797, 'Amsterdam'],
    [47.3906, 8.5157, 'Zürich'],
    [55.6761, 12.5683, 'København'],
    [41.4036, 2.1744, 'Barcelona'],
    [51.5136, -0.1365, 'London'],
    [52.1942, 21.0347, 'Warszawa'],
  ])('are what %d, %d leads to, and not their districts', async (lat, lon, city) => {
    expect((await member.get(`/api/geocode.php?lat=${lat}&lon=${lon}`)).body.geocode.city).toBe(city);
  });

  test.each(COUNTRIES)('of %s lie in its regions, and each region has some', async (code) => {
    const places = (await allPlaces()).filter(({ country, district }) => country === code && !district);
    expect(new Set(places.map(({ region }) => region))).toEqual(
      new Set(regionsOf(code).map((region) => region.code)),
    );
  });
});
