import { defineRemote, lazy } from '@kindling/shared/remote';
import { manifest } from './manifest';
import { SearchPage } from './search/search-page';

export default defineRemote(manifest, {
  pages: {
    members: SearchPage,
    'members-id': lazy(async () => ({ default: (await import('./profile/profile-page')).ProfilePage })),
    'match-finder': lazy(async () => ({ default: (await import('./finder/finder-page')).FinderPage })),
    'signup-matches': lazy(async () => ({
      default: (await import('./finder/signup-matches-page')).SignupMatchesPage,
    })),
  },
});
