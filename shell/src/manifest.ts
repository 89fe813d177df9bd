import { defineManifest } from '@kindling/shared/manifest';

export const manifest = defineManifest({
  routes: [
    { name: 'login', path: '/login', layout: 'default', access: 'visitors', title: 'shell.login.title' },
  ],
});
