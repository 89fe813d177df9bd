import { defineRemote } from '@kindling/shared/remote';
import { manifest } from './manifest';
import { ProfilePage } from './profile/profile-page';
import { SearchPage } from './search/search-page';

export default defineRemote(manifest, { pages: { members: SearchPage, 'members-id': ProfilePage } });
