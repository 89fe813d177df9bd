import type { Domain } from '../http/domain';
import { presentSettings } from './presenter';
import { regionsOf } from './regions';

export const sitesDomain: Domain = {
  name: 'sites',
  routes(api) {
    api.anyone('GET /api/settings.php', presentSettings);

    api.anyone('GET /api/regions.php', ({ site }) => {
      const regions = site.settings.countries.map((country) => [country, regionsOf(country)] as const);
      return Promise.resolve({ regions: Object.fromEntries(regions) });
    });
  },
};
