import { HOUR } from '../base/clock';
import type { Domain } from '../http/domain';
import { beginSignUp, leadMail } from './begin';
import { requireLead, sweepLeads } from './leads';
import { leadData } from './personal-data';

export const partnersDomain: Domain = {
  name: 'partners',
  personalData: leadData,
  jobs: [leadMail, sweepLeads],
  routes(api) {
    api.partner('POST /api/partner/signups', {
      limit: { max: 1000, window: HOUR },
      handle: (tx, { body }) => beginSignUp(tx, body),
    });

    api.anyone('GET /api/complete-signup', async (ctx, { query }) => ({
      email: (await requireLead(ctx, query.token)).email,
    }));
  },
};
