import type { LogoKind, ParsedInputOf, SiteSetup } from '@kindling/shared/contract';
import { eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { notify, only } from '../../base/database';
import { requireSound } from '../../base/refusal';
import type { OfficeContext } from '../../office/access';
import { describeChanges } from '../../office/changes';
import { nextVersion } from '../../office/versions';
import type { Logo } from '../logos';
import { replaceHosts, siteOf, SITES_CHANGED, type Site } from '../site';
import { sites } from '../tables';
import { claimAddresses, hostsOf } from './addresses';
import { presentSetup, readSettings } from './setup';

type SiteRow = typeof sites.$inferSelect;

/** Changes the site unless someone else has since `edited`, and tells every process. */
export async function editSite(
  tx: OfficeContext,
  edited: { version: number },
  change: (stored: SiteRow) => Partial<SiteRow> | Promise<Partial<SiteRow>>,
): Promise<Site> {
  const itself = eq(sites.id, tx.site.id);
  const stored = only(await tx.db.select().from(sites).where(itself).for('no key update'));
  const version = nextVersion(stored, edited);
  const changes = { ...(await change(stored)), version };
  await notify(tx.db, SITES_CHANGED, '');
  return siteOf(only(await tx.db.update(sites).set(changes).where(itself).returning()));
}

export async function changeSettings(
  tx: OfficeContext,
  body: ParsedInputOf<'PATCH /api/admin/sites/{site}/setup/settings'>['body'],
): Promise<SiteSetup> {
  const site = await editSite(tx, body, async (stored) => {
    const { settings, faults } = await readSettings(tx, body.settings);
    requireSound(faults);
    tx.audit.details = describeChanges(siteOf(stored).settings, settings);
    return { settings: { ...stored.settings, ...settings } };
  });
  return presentSetup(tx, site);
}

export async function changeAddresses(
  tx: OfficeContext,
  body: ParsedInputOf<'PUT /api/admin/sites/{site}/setup/addresses'>['body'],
  { hostname, port }: FastifyRequest,
): Promise<SiteSetup> {
  const site = await editSite(tx, body, async (stored) => {
    const { addresses, faults } = await claimAddresses(tx, body, { siteId: stored.id, port });
    requireSound(faults);
    const { origin, domain, aliases } = addresses;
    const [before, after] = [await hostsOf(tx, stored.id), [domain, ...aliases]];
    // A token works on any host, but a person would shut themselves out.
    const shutOut = tx.actor.id !== null && before.includes(hostname) && !after.includes(hostname);
    requireSound({
      aliases:
        shutOut && `You are working on ${hostname}. Keep it as an alias, and remove it from another address.`,
    });
    await replaceHosts(tx, stored.id, after);
    tx.audit.details = describeChanges(
      { origin: stored.origin, aliases: before.filter((host) => host !== stored.domain) },
      { origin, aliases },
    );
    return { origin, domain };
  });
  return presentSetup(tx, site);
}

export async function changeLogo(
  tx: OfficeContext,
  edited: { version: number },
  kind: LogoKind,
  logo: Logo | undefined,
): Promise<SiteSetup> {
  tx.audit.details = `Picture: ${kind}.`;
  return presentSetup(tx, await editSite(tx, edited, ({ logos }) => ({ logos: { ...logos, [kind]: logo } })));
}
