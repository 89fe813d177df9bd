import { defineManifest } from '@kindling/shared/manifest';
import { Bell, Settings, UserRound } from 'lucide';
import { settingsRoutes } from './settings/routes';

/** Open to anyone, because a visitor is logged in halfway through these pages. */
const joining = { layout: 'default', access: 'anyone', hiddenAlerts: ['activation'] } as const;

const welcoming = { ...joining, hiddenAlerts: ['activation', 'photo', 'push'] } as const;

export const manifest = defineManifest({
  routes: [
    { ...welcoming, name: 'signup', path: '/signup', title: 'account.signup.title', traits: ['no-dock'] },
    {
      ...welcoming,
      name: 'complete-signup',
      path: '/complete-signup',
      title: 'account.signup.finish',
      hiddenAlerts: [...welcoming.hiddenAlerts, 'entry-warning'],
    },
    {
      ...welcoming,
      name: 'activate-pending',
      path: '/activate/pending',
      access: 'members',
      title: 'account.signup.complete.title',
    },
    { ...welcoming, name: 'activate', path: '/activate', title: 'account.activation.busy' },
    { ...welcoming, name: 'activate-done', path: '/activate/done', title: 'account.activation.done.title' },
    { ...joining, name: 'activate-error', path: '/activate/error', title: 'account.activation.error.title' },
    {
      name: 'profile',
      path: '/profile',
      layout: 'default',
      access: 'members',
      title: 'account.profile.title',
      data: ['/api/photos', '/api/profile'],
      traits: ['back-button'],
      hiddenAlerts: ['photo'],
    },
    {
      ...welcoming,
      name: 'delete-account',
      path: '/settings/delete-account',
      access: 'members',
      title: 'account.leaving.title',
      data: ['/api/account/deletion'],
      traits: ['back-button'],
    },
    { ...welcoming, name: 'account-deleted', path: '/account-deleted', title: 'account.deleted.title' },
    { ...welcoming, name: 'appeal', path: '/appeal', title: 'account.appeal.title' },
    { ...welcoming, name: 'reactivate', path: '/reactivate', title: 'account.reactivate.title' },
    {
      name: 'notifications',
      path: '/notifications',
      layout: 'default',
      access: 'members',
      title: 'account.notifications.title',
      data: ['/api/notifications'],
      traits: ['back-button'],
      hiddenAlerts: ['photo', 'push', 'notifications-disabled'],
    },
    { ...welcoming, name: 'unsubscribe', path: '/unsubscribe', title: 'account.unsubscribe.title' },
    ...settingsRoutes,
  ],
  navigation: [
    { place: 'account', route: 'notifications', label: 'account.notifications.title', icon: Bell, order: 25 },
    { place: 'account', route: 'profile', label: 'account.profile.title', icon: UserRound, order: 10 },
    { place: 'account', route: 'settings', label: 'account.settings.title', icon: Settings, order: 20 },
  ],
  parcels: [{ name: 'signup', title: 'account.signup.title', persistent: true }],
});
