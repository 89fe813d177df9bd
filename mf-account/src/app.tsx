import { defineRemote, lazy } from '@kindling/shared/remote';
import { ActivatePage } from './activation/activate-page';
import { ActivationDonePage } from './activation/done-page';
import { DeletedPage } from './leaving/deleted-page';
import { manifest } from './manifest';
import { settingsPages } from './settings/pages';

export default defineRemote(manifest, {
  pages: {
    ...settingsPages,
    signup: lazy(() => import('./signup/signup-page')),
    'complete-signup': lazy(() => import('./signup/complete-signup-page')),
    'activate-pending': lazy(() => import('./activation/pending-page')),
    activate: ActivatePage,
    'activate-done': ActivationDonePage,
    'activate-error': lazy(() => import('./activation/error-page')),
    profile: lazy(async () => ({ default: (await import('./profile/profile-page')).ProfilePage })),
    'delete-account': lazy(async () => ({ default: (await import('./leaving/delete-page')).DeletePage })),
    'account-deleted': DeletedPage,
    appeal: lazy(() => import('./appeal/appeal-page')),
    reactivate: lazy(async () => ({ default: (await import('./leaving/reactivate-page')).ReactivatePage })),
    notifications: lazy(async () => ({
      default: (await import('./notifications/notifications-page')).NotificationsPage,
    })),
    unsubscribe: lazy(async () => ({
      default: (await import('./notifications/unsubscribe-page')).UnsubscribePage,
    })),
  },
  parcels: { signup: lazy(() => import('./signup/signup-parcel')) },
});
