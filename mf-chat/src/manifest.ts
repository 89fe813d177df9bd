import { defineManifest } from '@kindling/shared/manifest';
import { MessageCircle } from 'lucide';

const page = { layout: 'chat', access: 'members', title: 'chat.title' } as const;
const conversation = { ...page, section: 'chats', traits: ['own-header', 'action-bar'] } as const;

export const manifest = defineManifest({
  routes: [
    {
      ...page,
      name: 'chats',
      path: '/chats',
      data: ['/api/chats.php', '/api/likes.php'],
      traits: ['members-area'],
    },
    { ...conversation, name: 'chats-id', path: '/chats/{id}', data: ['/api/chats.php', '/api/chats/{id}'] },
    {
      ...conversation,
      name: 'members-id-chat',
      path: '/members/{id}/chat',
      data: ['/api/chats.php', '/api/members/{id}/messages'],
    },
  ],
  navigation: [
    {
      place: 'main',
      route: 'chats',
      label: 'chat.title',
      icon: MessageCircle,
      order: 30,
      badge: 'unread-messages',
    },
  ],
});
