import { defineManifest } from '@kindling/shared/manifest';
import { Sparkles } from 'lucide';

export const manifest = defineManifest({
  routes: [
    {
      name: 'sample-name',
      path: '/sample-name',
      layout: 'default',
      access: 'members',
      title: 'sample-name.title',
      data: ['/api/members'],
    },
  ],
  navigation: [
    { place: 'main', route: 'sample-name', label: 'sample-name.title', icon: Sparkles, order: 90 },
  ],
});
