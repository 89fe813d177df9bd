import type { Domain } from '../http/domain';
import { endSuspensions } from './bars';
import { showCase } from './case';
import { decideCase, decidePhoto } from './decide';
import { noticeMail, reviewMail, sanctionMail } from './mails';
import { memberRoutes } from './member-routes';
import { traceNotice } from './notices';
import { moderationData, sweepNotices } from './personal-data';
import { listSanctions } from './presenter';
import { listCases } from './queue';
import { decideAppeal, impose, lift, lockProfile } from './sanction';

const MODERATORS = ['moderator'] as const;

export const moderationDomain: Domain = {
  name: 'moderation',
  jobs: [sanctionMail, reviewMail, noticeMail, endSuspensions, sweepNotices],
  personalData: moderationData,
  routes(api) {
    memberRoutes(api);
    api.office('GET /api/admin/sites/{site}/cases', MODERATORS, (ctx, { query }) => listCases(ctx, query));
    api.office('GET /api/admin/sites/{site}/cases/{kind}/{id}', MODERATORS, (ctx, { params }) =>
      showCase(ctx, params.kind, params.id),
    );
    api.office('POST /api/admin/sites/{site}/reports/{id}/decision', MODERATORS, (tx, { params, body }) =>
      decideCase(tx, params.id, body.measure),
    );
    api.office('PUT /api/admin/sites/{site}/reports/{id}/member', MODERATORS, (tx, { params, body }) =>
      traceNotice(tx, params.id, body.member),
    );
    api.office('POST /api/admin/sites/{site}/photos/{id}/decision', MODERATORS, (tx, { params, body }) =>
      decidePhoto(tx, params.id, body),
    );
    api.office('GET /api/admin/sites/{site}/sanctions', ['moderator', 'support'], (ctx, { query }) =>
      listSanctions(ctx, query),
    );
    api.office('POST /api/admin/sites/{site}/sanctions', MODERATORS, async (tx, { body }) =>
      impose(tx, await lockProfile(tx, body.member), body),
    );
    api.office('POST /api/admin/sites/{site}/sanctions/{id}/lift', MODERATORS, (tx, { params, body }) =>
      lift(tx, params.id, body.note),
    );
    api.office(
      'POST /api/admin/sites/{site}/sanctions/{id}/appeal-decision',
      MODERATORS,
      (tx, { params, body }) => decideAppeal(tx, params.id, body),
    );
  },
};
