import type { Domain } from '../http/domain';
import { listBlocked } from './block-list';
import { block, unblock } from './blocks';
import { memberData } from './personal-data';
import { presentProfile } from './presenter';
import { searchMembers } from './search';
import { requireVisible, standingOf } from './visibility';

export const membersDomain: Domain = {
  name: 'members',
  personalData: memberData,
  routes(api) {
    api.anyone('GET /api/members', (ctx, { query }) => searchMembers(ctx, query));

    api.anyone('GET /api/members/{id}', async (ctx, { params }) => {
      const standing = await standingOf(ctx, params.id);
      requireVisible(standing);
      return { profile: await presentProfile(ctx, standing) };
    });

    api.member('GET /api/blocks', async (ctx) => ({ profiles: await listBlocked(ctx) }));
    api.member('PUT /api/blocks/{id}', (tx, { params }) => block(tx, params.id));
    api.member('DELETE /api/blocks/{id}', (tx, { params }) => unblock(tx, params.id));
  },
};
