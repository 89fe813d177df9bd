import { defineManifest } from '@kindling/shared/manifest';
import { Heart } from 'lucide';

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
      data: [],
      traits: ['members-area'],
    },
  ],
  navigation: [
    { place: 'main', route: 'likes', label: 'likes.title', icon: Heart, order: 40, badge: 'new-likes' },
  ],
  parcels: [
    { name: 'match', title: 'likes.match.title', tone: 'plum' },
    { name: 'new-like', title: 'likes.new_like.title' },
  ],
});
