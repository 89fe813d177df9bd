import type { SiteSetup } from '@kindling/shared/contract';
import { companyChoices } from '../../companies/choices';
import type { StaffContext } from '../../office/access';
import { logoPath } from '../logos';
import type { SiteSettings } from '../settings';
import type { Site } from '../site';
import { hostsOf } from './addresses';
import { settingGroups } from './groups';

export async function presentSetup(ctx: StaffContext, site: Site): Promise<SiteSetup> {
  const { id, version, origin, domain, settings, logos } = site;
  return {
    id,
    version,
    origin,
    aliases: (await hostsOf(ctx, id)).filter((host) => host !== domain),
    logos: Object.fromEntries(Object.entries(logos).map(([kind, logo]) => [kind, logoPath(logo)])),
    settings,
    groups: settingGroups(await companyChoices(ctx)),
  };
}

/** Turns what was typed into settings, with a sentence for each that is wrong. */
export async function readSettings(
  ctx: StaffContext,
  typed: Record<string, unknown>,
): Promise<{ settings: Partial<SiteSettings>; faults: Record<string, string | undefined> }> {
  const fields = settingGroups(await companyChoices(ctx)).flatMap((group) => group.fields);
  const results = Object.entries(typed).map(([name, value]) => {
    const result = fields.find((field) => field.name === name)?.read.safeParse(value);
    const fault = result ? result.error?.issues[0]?.message : 'There is no such setting.';
    return { name, value: result?.data, fault };
  });
  return {
    settings: Object.fromEntries(results.map(({ name, value }) => [name, value])),
    faults: Object.fromEntries(results.map(({ name, fault }) => [name, fault])),
  };
}
