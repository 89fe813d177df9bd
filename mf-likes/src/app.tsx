import { defineRemote } from '@kindling/shared/remote';
import { LikesPage } from './likes/likes-page';
import { manifest } from './manifest';
import { MatchPopUp } from './match/match-pop-up';
import { LikerPage } from './new-like/liker-page';
import { NewLikePopUp } from './new-like/new-like-pop-up';

export default defineRemote(manifest, {
  pages: { likes: LikesPage, 'likes-type': LikesPage, 'likes-m-id': LikerPage },
  parcels: { match: MatchPopUp, 'new-like': NewLikePopUp },
});
