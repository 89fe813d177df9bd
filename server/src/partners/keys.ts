import { and, eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { StaffRefusal } from '../base/refusal';
import { hashToken, randomToken } from '../base/tokens';
import { siteContext, type SiteContext, type SiteServices } from '../http/context';
import type { Network } from '../tracking/networks';
import { networks } from '../tracking/tables';
import { partnerKeys } from './tables';

export interface PartnerContext extends SiteContext {
  network: Network;
}

/** Gives the network's new key, which ends its previous one and cannot be read back. */
export async function issuePartnerKey(
  { db }: SiteServices,
  network: Network,
  key = randomToken(),
): Promise<string> {
  const keyHash = hashToken(key);
  await db
    .insert(partnerKeys)
    .values({ networkId: network.id, keyHash })
    .onConflictDoUpdate({ target: partnerKeys.networkId, set: { keyHash } });
  return key;
}

export async function revokePartnerKey({ db }: SiteServices, network: Network): Promise<void> {
  await db.delete(partnerKeys).where(eq(partnerKeys.networkId, network.id));
}

export async function partnerContext(request: FastifyRequest): Promise<PartnerContext> {
  const ctx = await siteContext(request);
  const [, key = ''] = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '') ?? [];
  const [found] = await ctx.db
    .select({ network: networks })
    .from(partnerKeys)
    .innerJoin(networks, eq(networks.id, partnerKeys.networkId))
    .where(and(eq(networks.siteId, ctx.site.id), eq(partnerKeys.keyHash, hashToken(key))));
  if (!found) throw new StaffRefusal(401, 'key_invalid', 'The key is missing, or unknown on this site.');
  if (found.network.disabled) throw new StaffRefusal(403, 'network_disabled', 'This network is disabled.');
  return { ...ctx, network: found.network };
}
