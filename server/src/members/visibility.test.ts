import { inArray } from 'drizzle-orm';
import { activate } from '../accounts/activation';
import { HOUR } from '../base/clock';
import { sweepAgenda } from '../notifications/jobs';
import { photos } from '../photos/tables';
import { testServer } from '../testing';
import { eventsDuring } from '../testing/events';
import { pushService } from '../testing/push-service';
import { profiles } from './tables';

const server = testServer();
const service = pushService();

const write = (from, to) => from.post(`/api/members/${to.id}/messages`, { text: 'Hello' });
const like = (from, to) => from.put(`/api/likes/${to.id}`);
const block = (from, to) => from.put(`/api/blocks/${to.id}`);
const has = (list, { id }) => list.some((profile) => profile.id === id);
const outcome = ({ body }) => body.error ?? 'ok';

async function addPhotos(id, count) {
  const rows = Array.from({ length: count }, (_, position) => ({
    profileId: id,
    position,
    key: `sharp-${id}-${position}`,
    blurredKey: `blurred-${id}-${position}`,
    createdAt: server.services.clock.now(),
  }));
  await server.services.db.insert(photos).values(rows);
}

const steps = {
  likes: (owner, viewer) => like(owner, viewer),
  liked: (owner, viewer) => like(viewer, owner),
  writes: (owner, viewer) => write(owner, viewer),
  'written-to': (owner, viewer) => write(viewer, owner),
  blocks: (owner, viewer) => block(owner, viewer),
  blocked: (owner, viewer) => block(viewer, owner),
  unblocked: (owner, viewer) => viewer.delete(`/api/blocks/${owner.id}`),
  invisible: (owner) => owner.patch('/api/account', { invisible: true }),
  private: (owner) => owner.patch('/api/account', { privacy: true }),
  'viewer-invisible': (owner, viewer) => viewer.patch('/api/account', { invisible: true }),
};

describe.each([
  // The owner's status and what happened; then the profile, where the viewer finds them, and contact.
  ['active', 'likes', 'ok', 'search likes', 'ok'],
  ['active', 'likes blocks', 'blocked', '', 'blocked'],
  ['active', 'writes blocks', 'blocked', 'chats', 'blocked'],
  ['active', 'likes writes blocked', 'not_found', 'chats', 'blocked_by_you'],
  ['active', 'likes blocked unblocked', 'ok', 'search', 'ok'],
  ['active', 'blocks blocked unblocked', 'blocked', '', 'blocked'],
  ['active', 'likes invisible', 'not_found', '', 'not_found'],
  ['active', 'likes written-to invisible', 'ok', 'chats', 'partner_unavailable'],
  ['active', 'likes liked invisible', 'ok', 'likes sent matches', 'partner_unavailable'],
  ['active', 'viewer-invisible', 'ok', 'search', 'self_invisible'],
  ['active', 'liked private', 'not_found', '', 'not_found'],
  ['active', 'written-to private', 'not_found', 'chats', 'partner_unavailable'],
  ['active', 'private likes', 'ok', 'search likes', 'ok'],
  ['active', 'private writes', 'ok', 'search chats', 'ok'],
  ['disabled', 'likes', 'not_found', '', 'not_found'],
  ['disabled', 'likes writes', 'ok', 'chats', 'partner_unconfirmed'],
])('an owner who is %s, after: %s', (status, history, profile, surfaces, contact) => {
  let owner, viewer;
  beforeAll(async () => {
    const site = await server.addSite();
    owner = await server.member({ status, city: 'Utrecht' }, site);
    viewer = await server.member({}, site);
    await addPhotos(owner.id, 1);
    for (const step of history.split(' '))
      expect((await steps[step](owner, viewer)).status).toBeLessThan(300);
  });

  test(`the profile answers ${profile}`, async () => {
    expect(outcome(await viewer.get(`/api/members/${owner.id}`))).toBe(profile);
  });

  test(`they show ${surfaces ? `in ${surfaces}` : 'nowhere'}`, async () => {
    const likes = (await viewer.get('/api/likes.php')).body;
    const partners = (await viewer.get('/api/chats.php')).body.chats.map((chat) => chat.profile);
    const lists = {
      search: (await viewer.get('/api/members')).body.results,
      likes: likes.liked_by,
      sent: likes.profiles,
      matches: likes.matches,
      chats: partners,
    };
    const found = Object.keys(lists).filter((name) => has(lists[name], owner));
    expect(found.join(' ')).toBe(surfaces);
    expect(likes.new_likes).toBe(likes.liked_by.filter((liker) => liker.like_new).length);
    for (const { city, main_image, unconfirmed } of partners) {
      expect([city !== null, main_image !== null]).toEqual([profile === 'ok', profile === 'ok']);
      expect(unconfirmed).toBe(status === 'disabled');
    }
  });

  test(`writing and liking answer ${contact}`, async () => {
    const before = (await viewer.get('/api/user.php')).body.user.credits;
    const chat = (await viewer.get(`/api/members/${owner.id}/messages`)).body;
    const [events] = await eventsDuring(server, [owner], async () => {
      expect(outcome(await write(viewer, owner))).toBe(contact);
      expect(outcome(await like(viewer, owner))).toBe(contact);
    });

    expect(chat.error ?? chat.obstacle ?? 'ok').toBe(contact.replace('_by_you', ''));
    expect(events.length > 0).toBe(contact === 'ok');
    expect((await viewer.get('/api/user.php')).body.user.credits).toBe(
      contact === 'ok' ? before - 2 : before,
    );
  });
});

test.each([
  [{}, false],
  [{ publicPages: true }, true],
  [{ fictional: true }, true],
  [{ publicPages: true, privacy: true }, false],
  [{ publicPages: true, invisible: true }, false],
  [{ publicPages: true, status: 'disabled' }, false],
])('a visitor sees a profile with %j: %s', async (fields, seen) => {
  const site = await server.addSite({ logged_out_search: true });
  const id = await server.profile(fields, site);
  const visitor = server.visitor(site);

  expect(has((await visitor.get('/api/members')).body.results, { id })).toBe(seen);
  expect((await visitor.get(`/api/members/${id}`)).status).toBe(seen ? 200 : 404);
});

test('nothing reaches a member of another site', async () => {
  const member = await server.member();
  const other = { id: await server.profile({ publicPages: true }, await server.addSite()) };
  const replies = [
    await server.visitor().get(`/api/members/${other.id}`),
    await member.get(`/api/members/${other.id}`),
    await member.get(`/api/members/${other.id}/messages`),
    await like(member, other),
    await write(member, other),
    await block(member, other),
  ];
  expect(replies.map(({ status }) => status)).toEqual(Array(6).fill(404));
});

test('members open their own hidden profile, but cannot like, write to or block themselves', async () => {
  const me = await server.member({ status: 'disabled', invisible: true, privacy: true });
  expect((await me.get(`/api/members/${me.id}`)).status).toBe(200);
  for (const action of [like, write, block]) expect(outcome(await action(me, me))).toBe('own_profile');
});

test('a member who hides fictional profiles meets none', async () => {
  const site = await server.addSite();
  const member = await server.member({}, site);
  const fictional = { id: await server.profile({ fictional: true }, site) };
  await member.patch('/api/account', { fictional_confirmed: true });
  await like(member, fictional);
  await write(member, fictional);
  const counts = async () => [
    (await member.get('/api/members')).body.total,
    (await member.get('/api/likes.php')).body.profiles.length,
    (await member.get('/api/chats.php')).body.chats.length,
  ];
  expect(await counts()).toEqual([1, 1, 1]);

  await member.patch('/api/account', { hide_fictional: true });
  expect(await counts()).toEqual([0, 0, 0]);
  expect((await member.get(`/api/members/${fictional.id}`)).status).toBe(404);
});

test('a block tells the blocked member so, and leaves both the conversation with nothing unread', async () => {
  const ann = await server.member({ name: 'Ann' });
  const bob = await server.member();
  await write(ann, bob);
  await write(bob, ann);
  await block(ann, bob);

  const { status, body } = await bob.get(`/api/members/${ann.id}`);
  expect([status, body.message]).toEqual([
    403,
    "You're blocked by Ann. You do not have access to this page.",
  ]);
  for (const [member, partner] of [
    [ann, bob],
    [bob, ann],
  ]) {
    expect((await member.get('/api/chats.php')).body.unread_messages).toBe(0);
    const { messages } = (await member.get(`/api/members/${partner.id}/messages`)).body;
    expect(messages.map(({ read }) => read)).toEqual([false, false]);
  }
});

describe('a profile', () => {
  const place = { region: 'UT', city: 'Amersfoort' };

  test('has an age and a place, and neither an address nor a date of birth', async () => {
    const owner = await server.member({ ...place, about: 'Tea <b>first</b>', interests: ['tea'] });
    const { body } = await (await server.member()).get(`/api/members/${owner.id}`);

    expect(body.profile).toMatchObject({
      age: 36,
      city: 'Amersfoort',
      region: 'Utrecht',
      about: 'Tea <b>first</b>',
      interests: ['tea'],
    });
    expect(JSON.stringify(body)).not.toMatch(/@|1990/);
  });

  test('that is fictional says so, and has no place', async () => {
    const id = await server.profile({ ...place, fictional: true });
    const { body } = await server.visitor().get(`/api/members/${id}`);
    expect(body.profile).toMatchObject({ fictional: true, city: null, region: null });
  });

  test.each([
    ['a visitor', 'premium', 1, 5],
    ['a free member', 'premium', 2, 5],
    ['a premium member', 'premium', 5, 5],
    ['a premium member', 'free', 3, 3],
    ['its owner', 'free', 3, 3],
  ])("shows %s, of a %s member's five photos, %i of %i", async (who, plan, open, listed) => {
    const owner = await server.member({ premium: plan === 'premium', publicPages: true });
    await addPhotos(owner.id, 5);
    const viewers = {
      'a visitor': () => server.visitor(),
      'a free member': () => server.member(),
      'a premium member': () => server.member({ premium: true }),
      'its owner': () => owner,
    };
    const { body } = await (await viewers[who]()).get(`/api/members/${owner.id}`);

    expect(body.profile.photos).toHaveLength(listed);
    body.profile.photos.forEach(({ locked, filename }, position) => {
      const stem = position < open ? 'sharp' : 'blurred';
      expect([locked, filename]).toEqual([position >= open, `${stem}-${owner.id}-${position}.webp`]);
      expect(JSON.stringify(body).includes(`sharp-${owner.id}-${position}`)).toBe(position < open);
    });
  });
});

test('lifting a block tells both, and confirming an address tells those who were liked or written to', async () => {
  const [ann, bob, cleo] = [await server.member(), await server.member(), await server.member()];
  await block(ann, bob);
  expect(await eventsDuring(server, [ann, bob], () => ann.delete(`/api/blocks/${bob.id}`))).toEqual([
    [{ type: 'profile', profile: bob.id }],
    [{ type: 'profile', profile: ann.id }],
  ]);

  const newcomer = await server.member({ status: 'disabled' });
  await like(newcomer, ann);
  await write(newcomer, bob);
  const confirm = () => activate({ ...server.services, site: server.site }, newcomer.id);
  const told = [{ type: 'profile', profile: newcomer.id }];
  expect(await eventsDuring(server, [ann, bob, cleo], confirm)).toEqual([told, told, []]);
});

const FOUND = 'search similar finder signup related swipe profile';
const IN_TOUCH = 'chats mail push';

describe.each([
  // The owner's state; where a visitor finds them; a member, as a stranger; one whom they liked and wrote to.
  ['active', {}, 'search profile', FOUND, `${FOUND} likes ${IN_TOUCH}`],
  ['fictional', { fictional: true }, 'search profile', FOUND, `${FOUND} likes ${IN_TOUCH}`],
  ['private', { privacy: true }, '', '', `${FOUND} likes ${IN_TOUCH}`],
  ['invisible', { invisible: true }, '', '', `profile ${IN_TOUCH}`],
  ['unconfirmed', { status: 'disabled' }, '', '', `profile ${IN_TOUCH}`],
  ['deleting', { status: 'deleting' }, '', '', ''],
])('owners who are %s', (state, fields, toVisitor, asStranger, asAdmirer) => {
  const keptChat = state === 'deleting' ? '' : 'chats';
  const [viewers, devices] = [{}, {}];
  let stranger, admirer, lookalike;

  beforeAll(async () => {
    const site = await server.addSite({ logged_out_search: true });
    const owner = { premium: true, publicPages: true, dateOfBirth: '1991-02-03', region: 'GR' };
    stranger = await server.member({ ...owner, name: 'Stranger' }, site);
    admirer = await server.member({ ...owner, name: 'Admirer' }, site);
    lookalike = await server.profile({}, site);
    viewers.visitor = server.visitor(site);
    viewers['other site'] = await server.member({ premium: true });
    viewers.unconfirmed = await server.member({ gender: 'male', status: 'disabled' }, site);
    for (const kind of ['free', 'premium', 'blocked', 'blocker']) {
      const viewer = await server.member({ gender: 'male', premium: kind !== 'free' }, site);
      viewers[kind] = viewer;
      devices[kind] = service.newDevice();
      await viewer.post('/api/user.php?push=1', devices[kind].subscription);
      expect([await like(admirer, viewer), await write(admirer, viewer)].map(outcome)).toEqual(['ok', 'ok']);
    }
    for (const one of [stranger, admirer]) {
      await addPhotos(one.id, 3);
      await block(one, viewers.blocked);
      await block(viewers.blocker, one);
    }
    const both = inArray(profiles.id, [stranger.id, admirer.id]);
    await server.services.db
      .update(profiles)
      .set({ city: 'Assen', ...fields })
      .where(both);
    server.passTime(HOUR);
    await sweepAgenda.run(server.services, {});
    await server.runJobs();
  });

  /** All that each surface gives the viewer, as text. */
  async function surfacesOf(kind, { id }) {
    const viewer = viewers[kind];
    const addresses = {
      search: '/api/members',
      similar: '/api/similar-members?country=NL&countryregion=UT',
      finder: '/api/match-finder',
      signup: `/api/signup-matches?liked=${id}`,
      related: `/api/members/${lookalike}/related`,
      swipe: '/api/swipes',
      profile: `/api/members/${id}`,
      likes: '/api/likes.php',
      chats: '/api/chats.php',
    };
    const given = [];
    for (const [surface, address] of Object.entries(addresses)) {
      const { status, body } = await viewer.get(address);
      expect([200, 403, 404]).toContain(status);
      // The message to someone who is blocked names the blocker, by design.
      given.push([surface, body.error === 'blocked' ? {} : body]);
    }
    given.push(['mail', viewer.email ? await server.mailTo(viewer.email) : []]);
    given.push(['push', devices[kind]?.messages ?? []]);
    return given.map(([surface, content]) => ({ surface, text: JSON.stringify(content) }));
  }

  test.each([
    ['visitor', toVisitor, toVisitor, 1],
    ['free', asStranger, asAdmirer, 2],
    ['premium', asStranger, asAdmirer, 3],
    // Nobody can like or write to them first, so to them both owners are strangers.
    ['unconfirmed', asStranger, asStranger, 2],
    ['blocked', '', keptChat, 0],
    ['blocker', '', keptChat, 0],
    ['other site', '', '', 0],
  ])('%s: a stranger shows in "%s", an admirer in "%s"', async (kind, ofStranger, ofAdmirer, unlocked) => {
    for (const [owner, expected] of [
      [stranger, ofStranger],
      [admirer, ofAdmirer],
    ]) {
      const surfaces = await surfacesOf(kind, owner);
      const naming = surfaces.filter(({ text }) => text.includes(owner.name));
      expect(naming.map(({ surface }) => surface).join(' ')).toBe(expected);

      const everything = surfaces.map(({ text }) => text).join();
      const open = expected.includes('profile') ? unlocked : 0;
      const sharp = [0, 1, 2].filter((position) => everything.includes(`sharp-${owner.id}-${position}`));
      expect(sharp).toEqual([0, 1, 2].slice(0, open));
      expect(everything).not.toContain(owner.email);
      expect(everything).not.toContain('1991-02-03');
    }
  });

  test("a stranger's like is a live event only for those who may then see it", async () => {
    const kinds = Object.keys(viewers).filter((kind) => kind !== 'visitor');
    const events = await eventsDuring(
      server,
      kinds.map((kind) => viewers[kind]),
      async () => {
        for (const kind of kinds) await like(stranger, viewers[kind]);
      },
    );
    const told = kinds.filter((_, place) => events[place].length > 0);
    expect(told).toEqual(asAdmirer.includes('likes') ? ['free', 'premium'] : []);
  });
});
