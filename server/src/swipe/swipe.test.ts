import { testServer } from '../testing';

const server = testServer();

const deckOf = async (member) => (await member.get('/api/swipes')).body;
const dealt = async (member) => (await deckOf(member)).cards.map(({ id }) => id);
const swipe = (member, id, choice = 'like') => member.put(`/api/swipes/${id}`, { choice });

/** A man who looks for women, alone on a site with so many of them. */
async function table(count, fields = {}, settings = {}) {
  const site = await server.addSite({ time_zone: 'Europe/Amsterdam', ...settings });
  const ids = [];
  while (ids.length < count) ids.push(await server.profile({}, site));
  return {
    site,
    ids,
    player: await server.member({ gender: 'male', lookingFor: 'female', ...fields }, site),
  };
}

test('the deck holds only those who fit both ways and can be liked', async () => {
  server.setTime('2026-06-15T12:00:00Z');
  const { site, ids, player } = await table(3, { soughtMinAge: 30, soughtMaxAge: 40 });
  const unfit = [
    { gender: 'male' },
    { lookingFor: 'female' },
    { dateOfBirth: '1996-06-16' },
    { dateOfBirth: '1985-06-15' },
    { status: 'disabled' },
    { status: 'deleting' },
    { invisible: true },
    { privacy: true },
    { fictional: true },
  ];
  for (const fields of unfit) await server.profile(fields, site);
  await server.profile();
  await (await server.member({}, site)).put(`/api/blocks/${player.id}`);
  await player.patch('/api/account', { hide_fictional: true });
  await player.put(`/api/likes/${ids[0]}`);
  await player.put(`/api/blocks/${ids[1]}`);
  const justThirty = await server.profile({ dateOfBirth: '1996-06-15' }, site);

  expect(await deckOf(player)).toMatchObject({ cards: [{ id: justThirty }, { id: ids[2] }], likes_left: 4 });
});

test('who likes the player comes first and makes a match, and other countries come last', async () => {
  const { site, player } = await table(0);
  const admirer = await server.member({}, site);
  const [near, far] = [await server.profile({}, site), await server.profile({ country: 'DE' }, site)];
  await admirer.put(`/api/likes/${player.id}`);
  expect(await dealt(player)).toEqual([admirer.id, near, far]);
  expect((await swipe(player, admirer.id)).body).toMatchObject({ match: true, likes_left: 3 });
});

test('passes are unlimited, and no card comes twice, not even once its like is taken back', async () => {
  const { ids, player } = await table(30);
  await swipe(player, ids[0]);
  await player.delete(`/api/likes/${ids[0]}`);
  const seen = [ids[0]];
  for (let hand = await dealt(player); hand.length > 0; hand = await dealt(player)) {
    for (const id of hand) expect((await swipe(player, id, 'pass')).body.likes_left).toBe(3);
    seen.push(...hand);
  }
  expect(seen.sort((a, b) => a - b)).toEqual(ids);
});

test.each([false, true])(
  "four likes a day on the site's calendar, also in parallel; premium: %s",
  async (premium) => {
    // This day lasts 25 hours in Amsterdam.
    server.setTime('2026-10-24T22:00:00Z');
    const { ids, player } = await table(7, { premium });
    const replies = await Promise.all(ids.map((id) => swipe(player, id)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 429, 429, 429]);
    expect(replies.find(({ status }) => status === 429).headers['retry-after']).toBe(String(25 * 3600));
    expect((await player.get('/api/likes.php')).body.profiles).toHaveLength(4);

    server.setTime('2026-10-25T22:59:59Z');
    const { cards, ...allowance } = await deckOf(player);
    expect(allowance).toMatchObject({ likes_left: 0, renews_at: '2026-10-25T23:00:00.000Z' });
    expect((await swipe(player, cards[0].id)).body.error).toBe('swipe_limit');
    expect((await player.put(`/api/likes/${cards[1].id}`)).status).toBe(200);
    server.setTime('2026-10-25T23:00:00Z');
    expect((await swipe(player, cards[0].id)).body.likes_left).toBe(3);
  },
);

test('a repeated, refused or needless like uses none up', async () => {
  const { site, ids, player } = await table(2);
  const blocker = await server.member({}, site);
  await blocker.put(`/api/blocks/${player.id}`);
  await player.put(`/api/likes/${ids[1]}`);
  for (const id of [ids[0], ids[0], ids[1]]) expect((await swipe(player, id)).body.likes_left).toBe(3);
  expect((await swipe(player, blocker.id)).status).toBe(403);
  for (const choice of ['like', 'pass']) {
    expect((await swipe(player, await server.profile(), choice)).status).toBe(404);
    expect((await swipe(player, player.id, choice)).status).toBe(422);
  }
  expect((await deckOf(player)).likes_left).toBe(3);
});

test('an invisible member is dealt nothing, and told why', async () => {
  const { player } = await table(1, { invisible: true });
  expect(await deckOf(player)).toMatchObject({ cards: [], obstacle: 'self_invisible' });
});

test.each([
  [undefined, ['wine', 'art', 'beach']],
  [['age'], []],
])('where the fields %j show, a card has the interests %j', async (visible_profile_fields, interests) => {
  const { site, player } = await table(0, { interests: ['wine'] }, { visible_profile_fields });
  await server.profile({ interests: ['art', 'bondage', 'beach', 'gym', 'wine'] }, site);
  expect((await deckOf(player)).cards[0].interests).toEqual(interests);
});
