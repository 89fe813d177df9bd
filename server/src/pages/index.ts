import { notFound } from '../base/refusal';
import type { Domain } from '../http/domain';
import { findBuiltInText } from './built-in';
import { findOperatorText } from './operator-pages';
import { presentPage } from './presenter';
import { pageOfficeRoutes } from './office';

export const pagesDomain: Domain = {
  name: 'pages',
  routes(api) {
    pageOfficeRoutes(api);
    api.anyone('GET /api/pages/{slug}', async (ctx, { params: { slug }, query }) => {
      const builtIn = query.author
        ? undefined
        : findBuiltInText(api.app.builtInPages, ctx.visitor, slug, query.region);
      const text = builtIn ?? (await findOperatorText(ctx, slug));
      if (!text) throw notFound();
      return presentPage(ctx, text);
    });
  },
};
