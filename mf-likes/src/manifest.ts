import { defineManifest } from '@kindling/shared/manifest';
import { Heart, Layers } from 'lucide';

const list = {
  layout: 'default',
  access: 'members',
  title: 'likes.title',
  data: ['/api/likes.php'],
} as const;

export const manifest = defineManifest({
  routes: [
    { ...list, name: 'likes', path: '/likes', traits: ['members-area', 'back-button'] },
    { ...list, name: 'likes-type', path: '/likes/{type}', section: 'likes', traits: ['back-button'] },
    {
      ...list,
      name: 'likes-m-id',
      path: '/likes/m/{id}',
      section: 'likes',
      data: ['/api/members/{id}'],
      traits: ['members-area', 'back-button', 'action-bar'],
    },
    {
      name: 'swipe-game',
      path: '/swipe-game',
      layout: 'default',
      access: 'members',
      title: 'likes.swipe.title',
      data: ['/api/swipes'],
    },
  ],
  navigation: [
    { place: 'main', route: 'swipe-game', label: 'likes.swipe.title', icon: Layers, order: 20 },
    { place: 'main', route: 'likes', label: 'likes.title', icon: Heart, order: 40, badge: 'new-likes' },
  ],
  parcels: [
    { name: 'match', title: 'likes.match.title', tone: 'plum' },
    { name: 'new-like', title: 'likes.new_like.title' },
  ],
});
