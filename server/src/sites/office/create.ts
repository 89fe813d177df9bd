import type { ParsedInputOf, SiteSetup } from '@kindling/shared/contract';
import { requireSound } from '../../base/refusal';
import type { StaffContext } from '../../office/access';
import { DEFAULT_BUNDLES, DEFAULT_CURRENCY, saveBundles } from '../../payments/bundles';
import type { GivenSiteSettings } from '../settings';
import { saveSite } from '../site';
import { claimAddresses } from './addresses';
import { presentSetup, readSettings } from './setup';

export async function createSite(
  tx: StaffContext,
  body: ParsedInputOf<'POST /api/admin/sites'>['body'],
  port: number | null,
): Promise<SiteSetup> {
  const claim = await claimAddresses(tx, body, { port });
  const { settings, faults } = await readSettings(tx, { name: '', countries: [], ...body.settings });
  requireSound({ ...faults, ...claim.faults });
  const site = await saveSite(tx, { ...claim.addresses, settings: settings as GivenSiteSettings });
  await saveBundles({ ...tx, site }, null, DEFAULT_CURRENCY, DEFAULT_BUNDLES);
  tx.audit.details = `${site.settings.name}, at ${site.origin}.`;
  return presentSetup(tx, site);
}
