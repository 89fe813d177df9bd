import { defineRemote, lazy } from '@kindling/shared/remote';
import { LikesPage } from './likes/likes-page';
import { manifest } from './manifest';
import { MatchPopUp } from './match/match-pop-up';
import { NewLikePopUp } from './new-like/new-like-pop-up';

const LikerPage = lazy(async () => ({ default: (await import('./likes/liker-page')).LikerPage }));
const SwipePage = lazy(async () => ({ default: (await import('./swipe/swipe-page')).SwipePage }));

export default defineRemote(manifest, {
  pages: { likes: LikesPage, 'likes-type': LikesPage, 'likes-m-id': LikerPage, 'swipe-game': SwipePage },
  parcels: { match: MatchPopUp, 'new-like': NewLikePopUp },
});
