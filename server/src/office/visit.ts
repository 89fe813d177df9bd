import type { Office } from '@kindling/shared/manifest';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { SiteServices } from '../http/context';
import { setCookie } from '../http/cookies';
import { siteOf } from '../sites/site';
import { sites } from '../sites/tables';
import { worksOn } from './access';
import { authenticateStaff } from './logins';

const SITE_COOKIE = 'kindling_staff_site';

/** Who opens a page of the back office, and on which site: that of `?site=`, else their last, else the host's. */
export async function openOffice(
  ctx: SiteServices,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Office | undefined> {
  const staff = await authenticateStaff(ctx, request);
  if (!staff) return undefined;

  const theirs = (await ctx.db.select().from(sites).orderBy(sites.id))
    .filter(({ id }) => worksOn(staff, id))
    .map(siteOf)
    .map(({ id, domain, origin, settings: { name, time_zone } }) => ({
      id,
      name,
      domain,
      origin,
      time_zone,
    }));
  const wanted = [(request.query as { site?: unknown }).site, request.cookies[SITE_COOKIE], ctx.site.id];
  const site = wanted.flatMap((id) => theirs.filter((one) => one.id === Number(id)))[0] ?? theirs[0];
  if (!site) return undefined;

  setCookie(reply, ctx.site, { name: SITE_COOKIE, value: String(site.id), lifetime: undefined });
  const { id, name, email, roles, siteIds } = staff;
  return { staff: { id, name, email, roles, everywhere: siteIds === null }, site, sites: theirs };
}
