import { MINUTE } from '../base/clock';
import type { Domain } from '../http/domain';
import { countClick } from './counting';
import { funnelSummary, funnelTable } from './report';
import { funnelData, sweepVisits } from './retention';
import { addSpend, removeSpend, spendSince } from './spend';

export const funnelDomain: Domain = {
  name: 'funnel',
  personalData: funnelData,
  jobs: [sweepVisits],
  routes(api) {
    api.anyone('POST /api/lander-clicks', {
      limit: { max: 60, window: MINUTE },
      handle: (tx, { body, request }) => countClick(tx, request, body.page),
    });

    api.office('GET /api/admin/sites/{site}/funnel', ['marketing'], (ctx, { query }) =>
      funnelTable(ctx, query),
    );
    api.office('GET /api/admin/sites/{site}/funnel/summary', ['marketing'], (ctx, { query }) =>
      funnelSummary(ctx, query),
    );
    api.office('GET /api/admin/sites/{site}/funnel/spend', ['marketing'], async (ctx, { query }) => ({
      rows: await spendSince(ctx, query.from),
    }));
    api.office('POST /api/admin/sites/{site}/funnel/spend', ['marketing'], (tx, { body }) =>
      addSpend(tx, body),
    );
    api.office('DELETE /api/admin/sites/{site}/funnel/spend/{id}', ['marketing'], (tx, { params }) =>
      removeSpend(tx, params.id),
    );
  },
};
