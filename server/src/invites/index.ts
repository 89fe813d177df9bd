import { HOUR } from '../base/clock';
import type { Domain } from '../http/domain';
import { requireInvite } from './redeem';
import { inviteOfficeRoutes } from './office';

export const invitesDomain: Domain = {
  name: 'invites',
  routes(api) {
    inviteOfficeRoutes(api);
    api.anyone('GET /api/invite', {
      limit: { max: 30, window: HOUR },
      async handle(ctx, { query }) {
        await requireInvite(ctx, query.code);
      },
    });
  },
};
