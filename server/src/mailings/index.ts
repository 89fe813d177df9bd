import { onSiteById } from '@kindling/shared/contract';
import { HOUR } from '../base/clock';
import type { Domain } from '../http/domain';
import { officeFile } from '../office/files';
import { audienceOf } from './audience';
import { createMailing, deleteMailing, editMailing, sendTest } from './drafts';
import { previewOf, testMail } from './letter';
import { findMailing, listMailings, requireMailing } from './lists';
import { advanceMailings, startMailing, stopMailing } from './sending';

const MARKETING = ['marketing'] as const;
const MAILINGS = '/api/admin/sites/{site}/mailings';

/** A mail needs its inline styles, which the back office's own policy forbids, and nothing else. */
const PREVIEW_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'; sandbox";

export const mailingsDomain: Domain = {
  name: 'mailings',
  jobs: [advanceMailings, testMail],
  routes(api) {
    api.office(`GET ${MAILINGS}`, MARKETING, (ctx, { query }) => listMailings(ctx, query));
    api.office(`GET ${MAILINGS}/audience`, MARKETING, audienceOf);
    api.office(`GET ${MAILINGS}/{id}`, MARKETING, (ctx, { params }) => findMailing(ctx, params.id));
    api.office(`POST ${MAILINGS}`, MARKETING, (tx, { body }) => createMailing(tx, body));
    api.office(`PUT ${MAILINGS}/{id}`, MARKETING, (tx, { params, body }) => editMailing(tx, params.id, body));
    api.office(`DELETE ${MAILINGS}/{id}`, MARKETING, (tx, { params }) => deleteMailing(tx, params.id));
    api.office(`POST ${MAILINGS}/{id}/tests`, MARKETING, {
      limit: { max: 60, window: HOUR },
      handle: (tx, { params }) => sendTest(tx, params.id),
    });
    api.office(`POST ${MAILINGS}/{id}/send`, MARKETING, (tx, { params, body }) =>
      startMailing(tx, params.id, body),
    );
    api.office(`POST ${MAILINGS}/{id}/stop`, MARKETING, (tx, { params }) => stopMailing(tx, params.id));
    officeFile(api, {
      path: `${MAILINGS}/{id}/preview`,
      summary: 'Preview a mailing',
      params: onSiteById,
      permit: MARKETING,
      read: async (ctx, { id }) => ({
        type: 'text/html; charset=utf-8',
        content: await previewOf(ctx, await requireMailing(ctx, id), ctx.actor.name),
        headers: { 'content-security-policy': PREVIEW_POLICY },
      }),
    });
  },
};
