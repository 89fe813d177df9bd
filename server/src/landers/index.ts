import type { Domain } from '../http/domain';
import { findDraft } from './draft-links';
import { findLiveAt } from './live';
import { presentLander, publicProfiles } from './presenter';
import { studioRoutes } from './studio/routes';

export const landersDomain: Domain = {
  name: 'landers',
  routes(api) {
    studioRoutes(api);
    api.anyone('GET /api/landers/{template}', async (ctx, { params: { template }, query }) => ({
      lander: presentLander(
        ctx,
        template,
        (await findDraft(ctx, api.app.signer, query.draft)) ?? (await findLiveAt(ctx, template, query.slug)),
      ),
      profiles: await publicProfiles(ctx),
    }));
  },
};
