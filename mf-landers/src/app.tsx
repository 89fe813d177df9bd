import { defineRemote, lazy } from '@kindling/shared/remote';
import { manifest } from './manifest';
import { pages } from './pages';

export default defineRemote(manifest, {
  pages: {
    ...pages,
    'admin-landers': lazy(() => import('./office/studio/list-page')),
    'admin-landers-edit': lazy(() => import('./office/studio/editor-page')),
    'admin-landers-links': lazy(() => import('./office/links/links-page')),
    'admin-landers-networks': lazy(() => import('./office/networks/networks-page')),
    'admin-landers-tests': lazy(() => import('./office/tests/tests-page')),
    'admin-landers-funnel': lazy(() => import('./office/funnel/funnel-page')),
  },
});
