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
