import type { Domain } from '../http/domain';
import { checkPendingOrder, sweepPendingOrders } from './pending';
import { paymentRoutes } from './routes';
import { verotelPostbackRoute } from './verotel/postback';

export const paymentsDomain: Domain = {
  name: 'payments',
  routes(api) {
    paymentRoutes(api);
    verotelPostbackRoute(api);
  },
  jobs: [sweepPendingOrders, checkPendingOrder],
};
