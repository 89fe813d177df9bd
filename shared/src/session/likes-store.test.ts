import { aProfile, fakeApi, startSession } from '@kindling/shared/testing';
import { session } from './session';

let sent;

async function serverLists(ids) {
  sent = ids;
  await session.likes.refresh();
}

beforeEach(() => {
  startSession();
  fakeApi({
    'PUT /api/likes/{id}': { match: false },
    'GET /api/likes.php': () => ({
      profiles: sent.map((id) => aProfile({ id, liked: true })),
      liked_by: [],
      matches: [],
      new_likes: 0,
    }),
  });
});

test('likes that are given or taken back in another tab show in this one', async () => {
  await session.likes.setLiked(2, true);
  await serverLists([2]);
  await serverLists([3]);
  expect([2, 3].map((id) => session.likes.isLiked({ id, liked: false }))).toEqual([false, true]);
});

test('a like that only drops off the end of a full list still shows', async () => {
  const ids = Array.from({ length: 201 }, (_, index) => 201 - index);
  await serverLists(ids.slice(1));
  await serverLists(ids.slice(0, -1));
  expect(session.likes.isLiked({ id: 1, liked: true })).toBe(true);
});
