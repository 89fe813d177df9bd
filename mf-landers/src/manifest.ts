import { defineManifest } from '@kindling/shared/manifest';

export const manifest = defineManifest({
  routes: [
    {
      name: 'index',
      path: '/',
      layout: 'lander',
      access: 'visitors',
      traits: ['server-rendered', 'indexable', 'entry-warning'],
    },
  ],
});
