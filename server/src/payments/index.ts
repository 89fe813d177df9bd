import type { Domain } from '../http/domain';
import { keyRoutes } from './key-routes';
import { paypalWebhookRoute } from './paypal/webhook';
import { checkPendingOrder, sweepPendingOrders } from './pending';
import { paymentData } from './personal-data';
import { payRefund, sweepRefunds } from './refund-jobs';
import { returnRoutes } from './returns';
import { paymentRoutes } from './routes';
import { verotelPostbackRoute } from './verotel/postback';

export const paymentsDomain: Domain = {
  name: 'payments',
  personalData: paymentData,
  async routes(api) {
    paymentRoutes(api);
    returnRoutes(api);
    keyRoutes(api);
    verotelPostbackRoute(api);
    await paypalWebhookRoute(api);
  },
  jobs: [sweepPendingOrders, checkPendingOrder, payRefund, sweepRefunds],
};
