import { INTERESTS } from '@kindling/shared/rules';
import { MINUTE } from '../base/clock';
import type { Domain } from '../http/domain';
import { nearestTown } from './geocode';
import { logoRoute } from './logos';
import { siteOfficeRoutes } from './office';
import { presentSettings } from './presenter';
import { regionsOf } from './regions';
import { searchTowns } from './towns';

export const sitesDomain: Domain = {
  name: 'sites',
  routes(api) {
    siteOfficeRoutes(api);
    logoRoute(api);

    api.anyone('GET /api/settings.php', presentSettings);

    api.anyone('GET /api/interests.php', () => Promise.resolve({ interests: [...INTERESTS] }));

    api.anyone('GET /api/geocode.php', {
      limit: { max: 30, window: MINUTE },
      handle: async (_ctx, { query }) => ({ geocode: await nearestTown(query.lat, query.lon) }),
    });

    api.member('GET /api/towns', {
      limit: { max: 300, window: MINUTE },
      handle: async (_ctx, { query }) => ({ towns: await searchTowns(query.country, query.q) }),
    });

    api.anyone('GET /api/regions.php', ({ site }) => {
      const regions = site.settings.countries.map((country) => [country, regionsOf(country)] as const);
      return Promise.resolve({ regions: Object.fromEntries(regions) });
    });
  },
};
