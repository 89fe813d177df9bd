import type { Domain } from '../http/domain';
import { checkPendingOrder, sweepPendingOrders } from './pending';
import { paymentData } from './personal-data';
import { paymentRoutes } from './routes';
import { verotelPostbackRoute } from './verotel/postback';

export const paymentsDomain: Domain = {
  name: 'payments',
  personalData: paymentData,
  routes(api) {
    paymentRoutes(api);
    verotelPostbackRoute(api);
  },
  jobs: [sweepPendingOrders, checkPendingOrder],
};
