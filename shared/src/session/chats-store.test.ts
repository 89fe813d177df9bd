import { aProfile, fakeApi, startSession } from '@kindling/shared/testing';
import { session } from './session';

const aChat = (id, profile) => ({
  conversation: { id },
  profile: aProfile({ id: profile }),
  num_unread_messages: 1,
});

test('removing by profile removes every conversation with it, also before the list is loaded', async () => {
  startSession();
  let chats = [aChat(1, 7), aChat(2, 8), aChat(3, 7)];
  fakeApi({
    'GET /api/chats.php': () => ({ chats, unread_messages: chats.length }),
    'DELETE /api/chat.php': ({ body }) => {
      chats = chats.filter(({ conversation }) => conversation.id !== body.conversation);
    },
  });

  await session.chats.removeByProfile(7);
  expect([chats, session.chats.list, session.chats.unread]).toEqual([[aChat(2, 8)], [aChat(2, 8)], 1]);
});

describe('a list of several pages', () => {
  let latest: number[];
  const listed = () => session.chats.list?.map(({ conversation }) => conversation.id);

  beforeEach(async () => {
    startSession();
    latest = [1, 2, 3, 4, 5];
    fakeApi({
      'GET /api/chats.php': ({ query }) => {
        const all = latest
          .map((id, index) => ({ ...aChat(index + 1, index + 1), last_message: { id } }))
          .filter(({ last_message: { id } }) => id > 0 && id < Number(query.before ?? Infinity))
          .sort((a, b) => b.last_message.id - a.last_message.id);
        return { chats: all.slice(0, 2), next: all[2] && all[1].last_message.id, unread_messages: 5 };
      },
      'GET /api/members/{id}/messages': ({ params }) => ({ conversation: { id: Number(params.id) } }),
      'DELETE /api/chat.php': ({ body }) => void (latest[body.conversation - 1] = 0),
    });
    await session.chats.refresh();
    await session.chats.loadMore();
  });

  test('keeps its further pages when a chat moves to the top, and shows each chat once', async () => {
    latest[1] = 6;
    await session.chats.refresh();
    await session.chats.loadMore();
    expect([listed(), session.chats.next]).toEqual([[2, 5, 4, 3, 1], undefined]);
  });

  test('starts again from the top rather than leave a gap', async () => {
    latest = [8, 7, 6, 4, 5];
    await session.chats.refresh();
    await session.chats.loadMore();
    expect(listed()).toEqual([1, 2, 3, 5]);
  });

  test('removes by profile a chat that is not loaded yet', async () => {
    await session.chats.removeByProfile(1);
    expect(latest).toEqual([0, 2, 3, 4, 5]);
  });
});
