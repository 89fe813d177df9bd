import type { Domain } from '../http/domain';
import { checkPendingOrder, sweepPendingOrders } from './pending';
import { paymentData } from './personal-data';
import { payRefund, sweepRefunds } from './refund-jobs';
import { returnRoutes } from './returns';
import { paymentRoutes } from './routes';
import { verotelPostbackRoute } from './verotel/postback';

export const paymentsDomain: Domain = {
  name: 'payments',
  personalData: paymentData,
  routes(api) {
    paymentRoutes(api);
    returnRoutes(api);
    verotelPostbackRoute(api);
  },
  jobs: [sweepPendingOrders, checkPendingOrder, payRefund, sweepRefunds],
};
