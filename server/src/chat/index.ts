import { MINUTE } from '../base/clock';
import type { Domain } from '../http/domain';
import { countUnreadMessages } from './counts';
import { deleteChat } from './delete';
import { findChat, listChats, listMessages } from './lists';
import { markRead } from './reading';
import { sendMessage } from './send';
import { sweepUnanswered } from './unanswered';

export const chatDomain: Domain = {
  name: 'chat',
  jobs: [sweepUnanswered],
  routes(api) {
    api.member('GET /api/chats.php', async (ctx) => ({
      chats: await listChats(ctx),
      unread_messages: await countUnreadMessages(ctx),
    }));

    api.member('GET /api/chats/{id}', async (ctx, { params }) => ({ chat: await findChat(ctx, params.id) }));

    api.member('DELETE /api/chat.php', (tx, { body }) => deleteChat(tx, body.conversation));

    api.member('PUT /api/chats/{id}/read', (tx, { params, body }) => markRead(tx, params.id, body.message));

    api.member('GET /api/members/{id}/messages', (ctx, { params, query }) =>
      listMessages(ctx, params.id, query.before),
    );

    api.member('POST /api/members/{id}/messages', {
      limit: { max: 120, window: MINUTE },
      handle: (tx, { params, body }) => sendMessage(tx, params.id, body.text),
    });
  },
};
