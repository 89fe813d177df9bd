import type { Api } from '../http/api';
import { importCodes } from './code-import';
import { listCodes } from './code-list';
import { addCode, changeCode, deleteCode } from './codes';
import { listPrices, removePriceList, savePriceList } from './prices';

const FOR_CODES = ['finance', 'marketing'] as const;

export function pricingRoutes(api: Api): void {
  api.office('GET /api/admin/sites/{site}/prices', ['finance'], async (ctx) => {
    const { countries, message_credits } = ctx.site.settings;
    return { lists: await listPrices(ctx), countries, message_credits };
  });
  api.office('PUT /api/admin/sites/{site}/prices/{country}', ['finance'], (tx, { params, body }) =>
    savePriceList(tx, params.country === 'default' ? null : params.country, body),
  );
  api.office('DELETE /api/admin/sites/{site}/prices/{country}', ['finance'], (tx, { params }) =>
    removePriceList(tx, params.country),
  );

  api.office('GET /api/admin/sites/{site}/discount-codes', FOR_CODES, (ctx, { query }) =>
    listCodes(ctx, query),
  );
  api.office('POST /api/admin/sites/{site}/discount-codes', FOR_CODES, async (tx, { body }) => ({
    id: await addCode(tx, body),
  }));
  api.office('PUT /api/admin/sites/{site}/discount-codes/{id}', FOR_CODES, (tx, { params, body }) =>
    changeCode(tx, params.id, body),
  );
  api.office('DELETE /api/admin/sites/{site}/discount-codes/{id}', FOR_CODES, (tx, { params }) =>
    deleteCode(tx, params.id),
  );
  api.office('POST /api/admin/sites/{site}/discount-codes/import', FOR_CODES, {
    secret: true,
    handle: (tx, { file, query }) => importCodes(tx, file, query.mode),
  });
}
