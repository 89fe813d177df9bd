import { defineRemote } from '@kindling/shared/remote';
import { LikesPage } from './likes/likes-page';
import { manifest } from './manifest';
import { MatchPopUp } from './match/match-pop-up';

export default defineRemote(manifest, {
  pages: { likes: LikesPage, 'likes-type': LikesPage },
  parcels: { match: MatchPopUp },
});
