import { and, eq } from 'drizzle-orm';
import { only } from '../base/database';
import type { SiteContext, SiteServices } from '../http/context';
import { networks } from './tables';

export type Network = typeof networks.$inferSelect;

/** Makes an affiliate network known to the site, or renames the one that has this code. */
export async function saveNetwork(
  { db, clock, site }: SiteServices,
  { code, name }: Pick<Network, 'code' | 'name'>,
): Promise<Network> {
  return only(
    await db
      .insert(networks)
      .values({ siteId: site.id, code: code.trim().toLowerCase(), name, createdAt: clock.now() })
      .onConflictDoUpdate({ target: [networks.siteId, networks.code], set: { name } })
      .returning(),
  );
}

/** The network that sent the visitor, if this site knows it and has not disabled it. */
export async function referringNetwork({ db, site, visitor }: SiteContext): Promise<Network | undefined> {
  const code = visitor.source?.network?.toLowerCase();
  if (!code) return undefined;
  const [network] = await db
    .select()
    .from(networks)
    .where(and(eq(networks.siteId, site.id), eq(networks.code, code), eq(networks.disabled, false)));
  return network;
}
