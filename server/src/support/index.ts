import { eq } from 'drizzle-orm';
import { HOUR } from '../base/clock';
import type { Domain, PersonalData } from '../http/domain';
import { eraseIfDue } from '../leaving/erase';
import { supportFiles } from './files';
import { memberFile, searchMembers } from './find';
import { ledgerOf, ordersOf, reportsOf } from './history';
import { grant, orderErasure, resendActivation } from './requests';
import { grants } from './tables';

const READERS = ['support', 'moderator', 'finance'] as const;
const MONEY = ['support', 'finance'] as const;

const grantData: PersonalData = {
  tables: [grants],
  async export({ db, member }) {
    const { credits, reason, createdAt, accountId } = grants;
    const given = await db
      .select({ credits, reason, createdAt })
      .from(grants)
      .where(eq(accountId, member.id));
    return { documents: { 'granted-credits': given } };
  },
  async erase({ db, member }) {
    await db.delete(grants).where(eq(grants.accountId, member.id));
  },
};

export const supportDomain: Domain = {
  name: 'support',
  personalData: grantData,
  routes(api) {
    api.office('GET /api/admin/sites/{site}/members', READERS, (ctx, { query }) => searchMembers(ctx, query));
    api.office('GET /api/admin/sites/{site}/members/{id}', READERS, (ctx, { params }) =>
      memberFile(ctx, params.id),
    );
    api.office('GET /api/admin/sites/{site}/members/{id}/orders', MONEY, (ctx, { params, query }) =>
      ordersOf(ctx, params.id, query),
    );
    api.office('GET /api/admin/sites/{site}/members/{id}/ledger', MONEY, (ctx, { params, query }) =>
      ledgerOf(ctx, params.id, query),
    );
    api.office(
      'GET /api/admin/sites/{site}/members/{id}/reports',
      ['support', 'moderator'],
      (ctx, { params, query }) => reportsOf(ctx, params.id, query),
    );
    api.office('POST /api/admin/sites/{site}/members/{id}/activation-mails', ['support'], {
      limit: { max: 60, window: HOUR },
      handle: (tx, { params }) => resendActivation(tx, params.id),
    });
    api.office('POST /api/admin/sites/{site}/members/{id}/grants', MONEY, (tx, { params, body }) =>
      grant(tx, params.id, body),
    );
    api.office('POST /api/admin/sites/{site}/members/{id}/erasure', ['support'], {
      handle: (tx, { params, body }) => orderErasure(tx, params.id, body.number),
      finish: (ctx, { params }) => eraseIfDue(ctx, params.id),
    });
    supportFiles(api);
  },
};
