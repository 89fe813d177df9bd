import type { Domain } from '../http/domain';
import { requireSameOrigin } from '../http/same-origin';
import { autoLike } from './auto-like';
import { like, markLikeSeen, takeLikeBack } from './like';
import { listLikes } from './lists';
import { likeData } from './personal-data';

export const likesDomain: Domain = {
  name: 'likes',
  personalData: likeData,
  routes(api) {
    api.member('GET /api/likes.php', (ctx, { query }) => listLikes(ctx, query.page));
    api.member('GET /api/auto-like.php', (ctx, { request }) => {
      requireSameOrigin(request);
      return autoLike(ctx);
    });
    api.member('PUT /api/likes/{id}', async (tx, { params }) => ({ match: await like(tx, params.id) }));
    api.member('DELETE /api/likes/{id}', (tx, { params }) => takeLikeBack(tx, params.id));
    api.member('PUT /api/likes/{id}/seen', (tx, { params }) => markLikeSeen(tx, params.id));
  },
};
