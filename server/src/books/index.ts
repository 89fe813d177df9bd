import { accounts } from '../accounts/tables';
import { ledger } from '../credits/tables';
import { verifyLedger } from '../credits/verify';
import type { Domain } from '../http/domain';
import { orders } from '../payments/tables';
import { orderRoutes } from './order-routes';
import { pricingRoutes } from './pricing-routes';

export const booksDomain: Domain = {
  name: 'books',
  routes(api) {
    orderRoutes(api);
    pricingRoutes(api);
    api.staff('GET /api/admin/ledger-check', 'everywhere', async ({ db }) => ({
      accounts: await db.$count(accounts),
      orders: await db.$count(orders),
      ledger_rows: await db.$count(ledger),
      faults: await verifyLedger(db),
    }));
  },
};
