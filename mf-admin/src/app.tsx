import { defineRemote, lazy } from '@kindling/shared/remote';
import { manifest } from './manifest';

export default defineRemote(manifest, {
  pages: {
    admin: lazy(() => import('./overview/overview-page')),
    'admin-login': lazy(() => import('./login/login-page')),
    'admin-invitation': lazy(() => import('./login/invitation-page')),
    'admin-password': lazy(() => import('./login/password-page')),
    'admin-staff': lazy(() => import('./staff/staff-page')),
    'admin-releases': lazy(() => import('./releases/releases-page')),
    'admin-package': lazy(() => import('./releases/package-page')),
    'admin-moderation': lazy(() => import('./moderation/queue-page')),
    'admin-moderation-decided': lazy(() => import('./moderation/decided-page')),
    'admin-moderation-sanctions': lazy(() => import('./moderation/sanctions-page')),
    'admin-audit': lazy(() => import('./audit/audit-page')),
    'admin-site': lazy(() => import('./sites/site-page')),
    'admin-sites': lazy(() => import('./sites/sites-page')),
    'admin-members': lazy(() => import('./members/members-page')),
    'admin-member': lazy(() => import('./members/member-page')),
    'admin-fictional': lazy(() => import('./fictional/profiles-page')),
    'admin-fictional-profile': lazy(() => import('./fictional/profile-page')),
    'admin-inbox': lazy(() => import('./fictional/inbox-page')),
    'admin-conversation': lazy(() => import('./fictional/conversation-page')),
    'admin-mailings': lazy(() => import('./mailings/mailings-page')),
    'admin-mailing': lazy(() => import('./mailings/mailing-page')),
  },
});
