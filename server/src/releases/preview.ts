import { fillPath, type ReleaseDescriptor } from '@kindling/shared/manifest';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { DAY, fromNow } from '../base/clock';
import { StaffRefusal } from '../base/refusal';
import { siteContext } from '../http/context';
import { clearCookie, setCookie } from '../http/cookies';
import type { Registry } from './registry';

export const PREVIEW_EXIT_PATH = '/releases/preview/exit';

const PATH = '/releases/preview';
const COOKIE = 'kindling_preview';
const PURPOSE = 'preview';
const LIFETIME = DAY;

export function previewLink(
  { signer, services }: FastifyInstance,
  origin: string,
  { name, id }: { name: string; id: string },
): { url: string; expires_at: string } {
  const expires = fromNow(services.clock, LIFETIME);
  const ticket = signer.sign(PURPOSE, [name, id, expires.getTime()].join(' '));
  return { url: `${origin}${PATH}?ticket=${ticket}`, expires_at: expires.toISOString() };
}

function releaseOf(
  { signer, services }: FastifyInstance,
  registry: Registry,
  ticket: string,
): ReleaseDescriptor | undefined {
  const [name = '', id, expires] = signer.verify(PURPOSE, ticket)?.split(' ') ?? [];
  return Number(expires) > services.clock.now().getTime() ? registry.find(name, id) : undefined;
}

function ticketsOf(request: FastifyRequest): string[] {
  return request.cookies[COOKIE]?.split('.') ?? [];
}

/** The releases whose links this browser has opened: one at most of each package. */
export function previewedBy(request: FastifyRequest, registry: Registry): ReleaseDescriptor[] {
  return ticketsOf(request).flatMap((ticket) => releaseOf(request.server, registry, ticket) ?? []);
}

function firstPageOf({ manifest, provides }: ReleaseDescriptor): string {
  const route = provides ? undefined : manifest.routes.find(({ path }) => !/\{\w+\}/.test(path));
  return fillPath(route?.path ?? '/');
}

export function previewRoutes(app: FastifyInstance): void {
  app.get<{ Querystring: { ticket?: unknown } }>(PATH, async (request, reply) => {
    const { site } = await siteContext(request);
    const registry = await app.registry();
    const ticket = String(request.query.ticket);
    const release = releaseOf(app, registry, ticket);
    if (!release) {
      const message =
        'This preview link has expired or is not valid. `kindling release preview` makes a new one.';
      throw new StaffRefusal(403, 'preview_invalid', message);
    }
    const others = ticketsOf(request).filter(
      (other) => (releaseOf(app, registry, other)?.name ?? release.name) !== release.name,
    );
    setCookie(reply, site, { name: COOKIE, value: [...others, ticket].join('.'), lifetime: LIFETIME });
    return reply.redirect(firstPageOf(release));
  });

  app.get(PREVIEW_EXIT_PATH, (_request, reply) => {
    clearCookie(reply, COOKIE);
    return reply.redirect('/');
  });
}
