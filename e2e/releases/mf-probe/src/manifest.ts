import { defineManifest } from '@kindling/shared/manifest';

export const manifest = defineManifest({
  routes: [
    { name: 'probe', path: '/probe', layout: 'default', access: 'anyone' },
    { name: 'probe-lazy', path: '/probe/lazy', layout: 'default', access: 'anyone' },
  ],
  navigation: [{ place: 'main', route: 'probe', label: 'probe.title', order: 90 }],
});
