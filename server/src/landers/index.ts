import type { Domain } from '../http/domain';
import { knownVisitor } from '../releases/visitors';
import { chooseVariant } from '../split-tests/choice';
import { findDraft } from './draft-links';
import { findLiveAt } from './live';
import { presentLander, publicProfiles } from './presenter';
import { studioRoutes } from './studio/routes';

export const landersDomain: Domain = {
  name: 'landers',
  routes(api) {
    studioRoutes(api);
    api.anyone('GET /api/landers/{template}', async (ctx, { params: { template }, query, request }) => {
      const draft = await findDraft(ctx, api.app.signer, query.draft);
      const original = draft ? undefined : await findLiveAt(ctx, template, query.slug);
      const { shown = draft, placement } = await chooseVariant(ctx, original, knownVisitor(request));
      return { lander: presentLander(ctx, template, shown), profiles: await publicProfiles(ctx), placement };
    });
  },
};
