import type { FastifyRequest } from 'fastify';
import type { SiteServices } from '../http/context';
import { previewedBy } from '../releases/preview';
import { selectReleases } from '../releases/selection';
import { knownVisitor } from '../releases/visitors';

export const CHECKOUT_PACKAGE = 'mf-payments';

/** The release of the checkout that this browser's pages get. A caller that has loaded no page has none. */
export async function releaseOfBuyer(
  { site }: SiteServices,
  request: FastifyRequest,
): Promise<string | undefined> {
  const visitor = knownVisitor(request);
  if (visitor === undefined) return undefined;
  const registry = await request.server.registry();
  const selected = selectReleases(registry, {
    site: site.domain,
    visitor,
    previews: previewedBy(request, registry),
  });
  return selected.find(({ release }) => release.name === CHECKOUT_PACKAGE)?.release.id;
}
