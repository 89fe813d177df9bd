import { defineRemote } from '@kindling/shared/remote';
import { lazy } from 'react';
import { manifest } from './manifest';

export default defineRemote(manifest, {
  pages: {
    admin: lazy(() => import('./audit/audit-page')),
    'admin-audit': lazy(() => import('./audit/audit-page')),
  },
});
