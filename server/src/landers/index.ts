import type { Domain } from '../http/domain';
import { findLiveAt } from './live';
import { presentLander, publicProfiles } from './presenter';

export const landersDomain: Domain = {
  name: 'landers',
  routes(api) {
    api.anyone('GET /api/landers/{template}', async (ctx, { params: { template }, query }) => ({
      lander: presentLander(ctx, template, await findLiveAt(ctx, template, query.slug)),
      profiles: await publicProfiles(ctx),
    }));
  },
};
