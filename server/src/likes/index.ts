import type { Domain } from '../http/domain';
import { like, markLikeSeen, takeLikeBack } from './like';
import { listLikes } from './lists';

export const likesDomain: Domain = {
  name: 'likes',
  routes(api) {
    api.member('GET /api/likes.php', listLikes);
    api.member('PUT /api/likes/{id}', async (tx, { params }) => ({ match: await like(tx, params.id) }));
    api.member('DELETE /api/likes/{id}', (tx, { params }) => takeLikeBack(tx, params.id));
    api.member('PUT /api/likes/{id}/seen', (tx, { params }) => markLikeSeen(tx, params.id));
  },
};
