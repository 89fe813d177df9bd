import { REVENUE_ROLES, ROLES } from '@kindling/shared/rules';
import type { Domain } from '../http/domain';
import { dailyActivity } from './days';
import { measureMatchRates } from './match-rates';
import { dailyRevenue } from './revenue';

export const overviewDomain: Domain = {
  name: 'overview',
  routes(api) {
    api.office('GET /api/admin/sites/{site}/daily-activity', ROLES, (ctx, { query }) =>
      dailyActivity(ctx, query.days),
    );
    api.office('GET /api/admin/sites/{site}/daily-revenue', REVENUE_ROLES, (ctx, { query }) =>
      dailyRevenue(ctx, query.days),
    );
    api.office('GET /api/admin/sites/{site}/match-rates', ROLES, measureMatchRates);
  },
};
