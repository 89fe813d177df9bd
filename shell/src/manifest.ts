import { defineManifest, LANGUAGE_PATH } from '@kindling/shared/manifest';
import { writtenNavigation, writtenRoutes } from './pages/routes';

export const manifest = defineManifest({
  routes: [
    {
      name: 'lang-config',
      path: LANGUAGE_PATH,
      layout: 'default',
      access: 'anyone',
      title: 'shell.language.title',
    },
    { name: 'login', path: '/login', layout: 'default', access: 'visitors', title: 'shell.login.title' },
    {
      name: 'complaints',
      path: '/complaints',
      layout: 'default',
      access: 'anyone',
      title: 'shell.complaints.title',
    },
    ...writtenRoutes,
  ],
  navigation: [
    ...writtenNavigation,
    { place: 'footer', route: 'complaints', label: 'shell.complaints.title', order: 60 },
  ],
});
