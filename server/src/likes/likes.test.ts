import { activate } from '../accounts/activation';
import { loadMember } from '../accounts/member';
import { fromNow, MINUTE } from '../base/clock';
import { testServer } from '../testing';
import { eventsDuring } from '../testing/events';
import { like } from './like';
import { likes } from './tables';

const server = testServer();

const give = (from, to) => from.put(`/api/likes/${to.id}`);
const takeBack = (from, to) => from.delete(`/api/likes/${to.id}`);
const likesOf = async (member) => (await member.get('/api/likes.php')).body;
const ids = (profiles) => profiles.map(({ id }) => id);
const pair = () => Promise.all([server.member(), server.member()]);

test('a returned like is a match, and the one who liked first is told', async () => {
  const [ann, bob] = await pair();
  const events = await eventsDuring(server, [ann, bob], async () => {
    expect((await give(ann, bob)).body).toEqual({ match: false });
    expect((await give(bob, ann)).body).toEqual({ match: true });
  });

  const [aboutAnn, aboutBob] = [ann, bob].map(({ id }) => ({ type: 'like', profile: id }));
  expect(events[0]).toEqual([aboutBob, aboutBob, { type: 'match', profile: bob.id }]);
  expect(events[1]).toEqual([aboutAnn, aboutAnn]);
  expect(ids((await likesOf(ann)).matches)).toEqual([bob.id]);
  expect(await likesOf(bob)).toMatchObject({ matches: [{ id: ann.id, liked: true }], new_likes: 0 });
  expect((await ann.get(`/api/members/${bob.id}`)).body.profile).toMatchObject({
    liked: true,
    likes_me: true,
  });
});

test('two who like each other at the same moment get exactly one match', async () => {
  const [ann, bob] = await pair();
  for (let round = 0; round < 10; round++) {
    const replies = await Promise.all([give(ann, bob), give(bob, ann)]);
    expect(replies.map(({ body }) => body.match).sort()).toEqual([false, true]);
    await Promise.all([takeBack(ann, bob), takeBack(bob, ann)]);
  }
});

test('liking twice is one like, and tells no one again', async () => {
  const [ann, bob] = await pair();
  await give(ann, bob);
  expect(await eventsDuring(server, [ann, bob], () => give(ann, bob))).toEqual([[], []]);
  expect(ids((await likesOf(bob)).liked_by)).toEqual([ann.id]);
});

test('taking a like back ends the match, and leaves the other like', async () => {
  const [ann, bob] = await pair();
  await give(ann, bob);
  await give(bob, ann);
  const [events] = await eventsDuring(server, [bob], () => takeBack(ann, bob));

  expect(events).toEqual([{ type: 'like', profile: ann.id }]);
  expect(await likesOf(bob)).toMatchObject({ liked_by: [], matches: [], profiles: [{ id: ann.id }] });
});

test('new likes come first, and stay new until they are marked as seen', async () => {
  const [ann, early] = await pair();
  const late = await server.member();
  await give(early, ann);
  server.passTime(MINUTE);
  await give(late, ann);
  await ann.get(`/api/members/${late.id}`);
  expect(await likesOf(ann)).toMatchObject({ new_likes: 2, liked_by: [{ id: late.id }, { id: early.id }] });

  await ann.put(`/api/likes/${late.id}/seen`);
  expect(await likesOf(ann)).toMatchObject({
    new_likes: 1,
    liked_by: [
      { id: early.id, like_new: true },
      { id: late.id, like_new: false },
    ],
  });
});

test("an unconfirmed member's like is silent and hidden until they confirm", async () => {
  const ann = await server.member();
  const newcomer = await server.member({ status: 'disabled' });
  const [events] = await eventsDuring(server, [ann], async () => {
    await give(newcomer, ann);
    await takeBack(newcomer, ann);
    await give(newcomer, ann);
    await newcomer.post(`/api/members/${ann.id}/messages`, { text: 'Hello' });
    await ann.put(`/api/likes/${newcomer.id}/seen`);
  });
  expect(events.map(({ type }) => type)).toEqual(['message']);
  expect(await likesOf(ann)).toMatchObject({ new_likes: 0, liked_by: [] });
  expect((await ann.get(`/api/members/${newcomer.id}`)).body.profile.likes_me).toBe(false);

  await activate({ ...server.services, site: server.site }, newcomer.id);
  expect(await likesOf(ann)).toMatchObject({ new_likes: 1, liked_by: [{ id: newcomer.id }] });
});

test("a day on the site's calendar has 200 likes; taking back gives none back, and returning needs none", async () => {
  server.setTime('2026-06-20T21:00:00Z');
  const site = await server.addSite({ time_zone: 'Europe/Amsterdam' });
  const ann = await server.member({}, site);
  const admirer = await server.member({}, site);
  const ctx = { ...server.services, site, member: await loadMember(server.services.db, ann.id) };
  for (let given = 0; given < 199; given++) await like(ctx, await server.profile({}, site));
  const last = { id: await server.profile({}, site) };
  expect((await give(ann, last)).status).toBe(200);

  await takeBack(ann, last);
  const { status, body } = await give(ann, last);
  expect([status, body.error]).toEqual([429, 'like_limit']);
  await give(admirer, ann);
  expect((await give(ann, admirer)).body).toEqual({ match: true });

  server.setTime('2026-06-20T22:00:00Z');
  expect((await give(ann, last)).status).toBe(200);
  const { profiles } = await likesOf(ann);
  expect([profiles.length, profiles[0].id]).toEqual([200, last.id]);
});

test('a blocked member can neither like nor start a chat: no debit, and no notification', async () => {
  const [ann, bob] = await pair();
  await ann.put(`/api/blocks/${bob.id}`);
  const enqueue = jest.spyOn(server.services.jobs, 'enqueue');
  const events = await eventsDuring(server, [ann], async () => {
    expect((await give(bob, ann)).body.error).toBe('blocked');
    expect((await bob.post(`/api/members/${ann.id}/messages`, { text: 'Hello' })).body.error).toBe('blocked');
  });
  expect([events, enqueue.mock.calls]).toEqual([[[]], []]);
  enqueue.mockRestore();
  expect((await bob.get('/api/user.php')).body.user.credits).toBe(10);
  expect((await likesOf(ann)).liked_by).toEqual([]);
});

test("a like is a match when it is returned, also if the liker's age preference excludes the other", async () => {
  const ann = await server.member({ soughtMinAge: 50, soughtMaxAge: 60 });
  const bob = await server.member({ soughtMaxAge: 25 });
  await give(ann, bob);
  expect(ids((await likesOf(bob)).liked_by)).toEqual([ann.id]);
  expect((await give(bob, ann)).body).toEqual({ match: true });
  expect(ids((await likesOf(ann)).matches)).toEqual([bob.id]);
});

test('a list of more than 200 goes on on the next page', async () => {
  const ann = await server.member();
  const likers = [];
  while (likers.length < 201) likers.push(await server.profile());
  const createdAt = server.services.clock.now();
  await server.services.db
    .insert(likes)
    .values(likers.map((likerId) => ({ likerId, likedId: ann.id, createdAt })));

  const [first, second] = [await likesOf(ann), (await ann.get('/api/likes.php?page=2')).body];
  expect([first.has_more, second.has_more, first.new_likes]).toEqual([['liked_by'], [], 201]);
  expect(ids([...first.liked_by, ...second.liked_by])).toEqual(likers.reverse());
});

test.each([0, 201])('matches come by their later like, beside %i other likes', async (others) => {
  const ann = await server.member();
  const [early, late, middle] = [await server.profile(), await server.profile(), await server.profile()];
  const given = (likerId, likedId, minutesAgo) => ({
    likerId,
    likedId,
    createdAt: fromNow(server.services.clock, -minutesAgo * MINUTE),
  });
  const rows = [
    [given(early, ann.id, 4), given(ann.id, early, 3)],
    [given(late, ann.id, 9), given(ann.id, late, 1)],
    [given(middle, ann.id, 2), given(ann.id, middle, 8)],
  ].flat();
  for (let count = 0; count < others; count++) rows.push(given(await server.profile(), ann.id, 0));
  await server.services.db.insert(likes).values(rows);

  expect(ids((await likesOf(ann)).matches)).toEqual([late, middle, early]);
});
