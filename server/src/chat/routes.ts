import { byId } from '@kindling/shared/contract';
import { MINUTE } from '../base/clock';
import { requireGif } from '../gifs/catalogue';
import type { Api } from '../http/api';
import { memberContext } from '../http/context';
import { deleteChat } from './delete';
import { findChat, listChats, listMessages, partnersAmong } from './lists';
import { preparePhoto, readPhoto, sendPhoto } from './photos';
import { markRead } from './reading';
import { sendAttachment, sendMessage } from './send';
import { tellTyping } from './typing';

const ATTACHMENT_LIMIT = { max: 30, window: MINUTE };

export function readingRoutes(api: Api): void {
  api.member('GET /api/chats.php', (ctx, { query }) => listChats(ctx, query.before));

  api.member('GET /api/chat-partners', async (ctx, { query }) => ({
    partners: await partnersAmong(ctx, query.among),
  }));

  api.member('GET /api/chats/{id}', async (ctx, { params }) => ({ chat: await findChat(ctx, params.id) }));

  api.member('DELETE /api/chat.php', (tx, { body }) => deleteChat(tx, body.conversation));

  api.member('PUT /api/chats/{id}/read', (tx, { params, body }) => markRead(tx, params.id, body.message));

  api.member('GET /api/members/{id}/messages', (ctx, { params, query }) =>
    listMessages(ctx, params.id, query.before),
  );

  for (const [size, path] of [
    ['full', '/api/messages/:id/photo'],
    ['blurred', '/api/messages/:id/photo/blurred'],
  ] as const) {
    api.app.get<{ Params: { id: number } }>(
      path,
      { schema: { params: byId, hide: true } },
      async (request, reply) => {
        const content = await readPhoto(await memberContext(request), request.params.id, size);
        return reply
          .type('image/webp')
          .headers({ 'cache-control': 'private, max-age=3600', vary: 'cookie' })
          .send(content);
      },
    );
  }
}

export function writingRoutes(api: Api): void {
  api.member('POST /api/members/{id}/messages', {
    limit: { max: 120, window: MINUTE },
    handle: (tx, { params, body }) => sendMessage(tx, params.id, body.text),
  });

  api.member('POST /api/members/{id}/messages/gif', {
    limit: ATTACHMENT_LIMIT,
    prepare: (ctx, { body }) => requireGif(ctx, body.gif),
    handle: (tx, { params, prepared }) => sendAttachment(tx, params.id, { kind: 'gif', ...prepared }),
  });

  api.member('POST /api/members/{id}/messages/gift', {
    limit: ATTACHMENT_LIMIT,
    handle: (tx, { params, body }) =>
      sendAttachment(tx, params.id, {
        kind: 'gift',
        gift: body.gift,
        credits: tx.site.settings.gift_credits,
      }),
  });

  api.member('POST /api/members/{id}/messages/photo', {
    limit: ATTACHMENT_LIMIT,
    prepare: (ctx, { file }) => preparePhoto(ctx, file),
    handle: (tx, { params, prepared }) => sendPhoto(tx, params.id, prepared),
  });

  api.member('POST /api/members/{id}/typing', {
    limit: { max: 60, window: MINUTE },
    handle: (tx, { params }) => tellTyping(tx, params.id),
  });
}
