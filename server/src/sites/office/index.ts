import { HOUR } from '../../base/clock';
import type { Api } from '../../http/api';
import { launchChecks } from './checklist';
import { createSite } from './create';
import { changeAddresses, changeLogo, changeSettings } from './edit';
import { listSites } from './list';
import { storeLogo } from './logo-file';
import { presentSetup } from './setup';
import { sendTestMail } from './test-mail';

export function siteOfficeRoutes(api: Api): void {
  api.staff('GET /api/admin/sites', 'everywhere', (ctx, { query }) => listSites(ctx, query));
  api.staff('POST /api/admin/sites', 'everywhere', (tx, { body, request }) =>
    createSite(tx, body, request.port),
  );

  api.office('GET /api/admin/sites/{site}/setup', ['owner'], (ctx) => presentSetup(ctx, ctx.site));
  api.office('PATCH /api/admin/sites/{site}/setup/settings', ['owner'], (tx, { body }) =>
    changeSettings(tx, body),
  );
  api.office('PUT /api/admin/sites/{site}/setup/addresses', ['owner'], (tx, { body, request }) =>
    changeAddresses(tx, body, request),
  );

  api.office('PUT /api/admin/sites/{site}/setup/logos/{kind}', ['owner'], {
    prepare: (ctx, { file }) => storeLogo(ctx, file),
    handle: (tx, { params, query, prepared }) => changeLogo(tx, query, params.kind, prepared),
  });
  api.office('DELETE /api/admin/sites/{site}/setup/logos/{kind}', ['owner'], (tx, { params, query }) =>
    changeLogo(tx, query, params.kind, undefined),
  );

  api.office('GET /api/admin/sites/{site}/setup/checklist', ['owner'], async (ctx) => ({
    checks: await launchChecks(ctx, Boolean(api.app.guide)),
  }));
  api.office('POST /api/admin/sites/{site}/setup/test-mail', ['owner'], {
    limit: { max: 30, window: HOUR },
    prepare: (ctx, { body }) => sendTestMail(ctx, body.to),
    handle(tx, { prepared }) {
      tx.audit.details = `Outcome: ${prepared.outcome}.`;
      return Promise.resolve(prepared);
    },
  });
}
