import { defineRemote } from '@kindling/shared/remote';
import { lazy } from 'react';
import { manifest } from './manifest';

export default defineRemote(manifest, {
  pages: {
    admin: lazy(() => import('./audit/audit-page')),
    'admin-audit': lazy(() => import('./audit/audit-page')),
    'admin-site': lazy(() => import('./sites/site-page')),
    'admin-sites': lazy(() => import('./sites/sites-page')),
    'admin-members': lazy(() => import('./members/members-page')),
    'admin-member': lazy(() => import('./members/member-page')),
    'admin-member-part': lazy(() => import('./members/member-page')),
  },
});
