import type { Domain } from '../http/domain';
import { sendPostbacks, sweepPostbacks } from './delivery';
import { linkChoices } from './link-choices';
import { networkRoutes } from './network-routes';
import { postbackData } from './personal-data';
import { postbackRoutes } from './postback-routes';

export const affiliatesDomain: Domain = {
  name: 'affiliates',
  personalData: postbackData,
  jobs: [sendPostbacks, sweepPostbacks],
  routes(api) {
    networkRoutes(api);
    postbackRoutes(api);
    api.office('GET /api/admin/sites/{site}/link-choices', ['marketing'], linkChoices);
  },
};
