import type { NetworkEntry, NetworkSettings } from '@kindling/shared/contract';
import { and, count, eq, sql } from 'drizzle-orm';
import { notFound, requireSound } from '../base/refusal';
import type { SiteServices } from '../http/context';
import { partnerKeys } from '../partners/tables';
import type { Network } from '../tracking/networks';
import { networks } from '../tracking/tables';
import { retriable } from './delivery';
import { checkTemplate, tidyTemplate } from './macros';
import { postbacks } from './tables';

const MAX_NAME_LENGTH = 80;
const CODE = /^[a-z0-9][a-z0-9._-]{0,39}$/;
const PLACEHOLDER = /^[^\s&\p{Cc}]{1,80}$/u;

export async function listNetworks({ db, site }: SiteServices): Promise<NetworkEntry[]> {
  const rows = await db
    .select({ network: networks, keys: count(partnerKeys.networkId), failed: count(postbacks.id) })
    .from(networks)
    .leftJoin(partnerKeys, eq(partnerKeys.networkId, networks.id))
    .leftJoin(postbacks, and(eq(postbacks.networkId, networks.id), eq(postbacks.status, 'failed'), retriable))
    .where(eq(networks.siteId, site.id))
    .groupBy(networks.id)
    .orderBy(networks.disabled, sql`lower(${networks.name})`, networks.id);
  return rows.map(({ network, keys, failed }) => ({ ...network, has_key: keys > 0, failed }));
}

/** Inside a write, it is locked until that ends. */
export async function requireNetwork({ db, site }: SiteServices, id: number): Promise<Network> {
  const [network] = await db
    .select()
    .from(networks)
    .where(and(eq(networks.siteId, site.id), eq(networks.id, id)))
    .for('no key update');
  if (!network) throw notFound();
  return network;
}

export async function checkCode({ db, site }: SiteServices, code: string): Promise<string | false> {
  if (!CODE.test(code)) return 'Use 1 to 40 letters, digits, dots or dashes, with no spaces.';
  const taken = await db.$count(networks, and(eq(networks.siteId, site.id), eq(networks.code, code)));
  return taken > 0 && 'Another network has this code.';
}

/** Gives the settings as they are stored, or refuses with every wrong field. */
export function soundSettings(
  { config }: SiteServices,
  { name, disabled, ...typed }: NetworkSettings,
  more: Record<string, string | false> = {},
): NetworkSettings {
  const filledIn = (values: Record<string, string>) => Object.entries(values).filter(([, value]) => value);
  const templates = filledIn(typed.postbacks).map(([event, text]) => [event, tidyTemplate(text)] as const);
  const placeholders = filledIn(typed.placeholders);

  const checks: Parameters<typeof requireSound>[0] = {
    ...more,
    name:
      (!name || name.length > MAX_NAME_LENGTH) && `Enter a name of at most ${MAX_NAME_LENGTH} characters.`,
  };
  for (const [event, template] of templates) {
    checks[`postbacks.${event}`] = checkTemplate(template, config.POSTBACK_ALLOWED_HOSTS);
  }
  for (const [value, placeholder] of placeholders) {
    checks[`placeholders.${value}`] =
      !PLACEHOLDER.test(placeholder) && 'Use at most 80 characters, with no space or &.';
  }
  requireSound(checks);
  return {
    name,
    disabled,
    postbacks: Object.fromEntries(templates),
    placeholders: Object.fromEntries(placeholders),
  };
}
