import { defineRemote } from '@kindling/shared/remote';
import { ChatsPage } from './chats-page';
import { manifest } from './manifest';

export default defineRemote(manifest, {
  pages: { chats: ChatsPage, 'chats-id': ChatsPage, 'members-id-chat': ChatsPage },
});
