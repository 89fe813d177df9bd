import { eq } from 'drizzle-orm';
import { DAY, MINUTE } from '../base/clock';
import { blocks } from '../members/tables';
import { testServer } from '../testing';
import { likes } from './tables';

const server = testServer();

const ask = (member, headers?) => member.get('/api/auto-like.php', headers);
const likesOf = async (member) => (await member.get('/api/likes.php')).body;

/** A man who looks for women, alone on a site with these fictional profiles. */
async function aloneWith(...fictional) {
  const site = await server.addSite();
  const ids = [];
  for (const fields of fictional) ids.push(await server.profile({ fictional: true, ...fields }, site));
  return { site, ids, member: await server.member({ gender: 'male', lookingFor: 'female' }, site) };
}

test('the newest real like that is unseen comes before any fictional one', async () => {
  const { site, member } = await aloneWith({});
  const likers = [];
  for (let count = 0; count < 3; count++) {
    likers.push(await server.member({}, site));
    await likers[count].put(`/api/likes/${member.id}`);
    server.passTime(MINUTE);
  }
  await member.put(`/api/likes/${likers[2].id}/seen`);

  expect((await ask(member)).body).toMatchObject({
    id: likers[1].id,
    main_image: null,
    fictional: false,
    like_automatic: false,
  });
  expect((await likesOf(member)).liked_by).toHaveLength(3);
});

test('without one, a fitting fictional profile likes the member, marked as automatic everywhere', async () => {
  const { ids, member } = await aloneWith({ lookingFor: 'male' }, { country: 'DE' });
  const marked = { id: ids[0], fictional: true, like_automatic: true };

  expect((await ask(member)).body).toMatchObject(marked);
  expect(await likesOf(member)).toMatchObject({ liked_by: [marked], new_likes: 1 });
  expect((await member.get(`/api/members/${ids[0]}`)).body.profile).toMatchObject(marked);
  await member.put(`/api/likes/${ids[0]}`);
  expect((await likesOf(member)).matches).toMatchObject([marked]);
});

test('an automatic like queues no job, so it sends neither mail nor push', async () => {
  const { member } = await aloneWith({});
  const enqueue = jest.spyOn(server.services.jobs, 'enqueue');
  expect((await ask(member)).status).toBe(200);
  expect(enqueue).not.toHaveBeenCalled();
  enqueue.mockRestore();
});

test('there is one in 24 hours, also if it is asked for in parallel or is gone again', async () => {
  const { member } = await aloneWith({}, {}, {});
  const replies = await Promise.all([ask(member), ask(member), ask(member)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 204, 204]);

  await server.services.db.delete(likes).where(eq(likes.likedId, member.id));
  server.passTime(DAY - 1);
  expect((await ask(member)).status).toBe(204);
  server.passTime(1);
  expect((await ask(member)).status).toBe(200);
});

test('the answer is 204 if no fictional profile fits, and that uses up nothing', async () => {
  const { site, ids, member } = await aloneWith({}, {}, { gender: 'male' }, { lookingFor: 'female' });
  await member.put(`/api/likes/${ids[0]}`);
  const block = { blockerId: member.id, blockedId: ids[1], createdAt: server.services.clock.now() };
  await server.services.db.insert(blocks).values(block);
  await server.profile({}, site);
  await server.profile({ fictional: true });
  expect(await ask(member)).toMatchObject({ status: 204, body: '' });

  const fitting = await server.profile({ fictional: true }, site);
  expect((await ask(member)).body.id).toBe(fitting);
});

test.each(['hide_fictional', 'invisible', 'privacy'])('a member with %s gets none', async (choice) => {
  const { member } = await aloneWith({});
  await member.patch('/api/account', { [choice]: true });
  expect((await ask(member)).status).toBe(204);
  await member.patch('/api/account', { [choice]: false });
  expect((await likesOf(member)).liked_by).toEqual([]);
});

test('neither a visitor nor another site can cause one', async () => {
  const { site, member } = await aloneWith({});
  expect((await ask(server.visitor(site))).body.error).toBe('authentication_required');
  expect((await ask(member, { 'sec-fetch-site': 'cross-site' })).body.error).toBe('cross_site');
  expect((await likesOf(member)).liked_by).toEqual([]);
});

test('it comes only from a profile of the age that the member looks for', async () => {
  const { site } = await aloneWith({ dateOfBirth: '1990-01-01' });
  const member = await server.member({ soughtMinAge: 50 }, site);
  expect((await ask(member)).status).toBe(204);
  const older = await server.profile({ fictional: true, dateOfBirth: '1970-01-01' }, site);
  expect((await ask(member)).body.id).toBe(older);
});
