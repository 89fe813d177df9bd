import { createHmac } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { randomToken } from '../base/tokens';
import type { SiteServices } from '../http/context';
import { secretNamed } from '../tokens/secrets';
import { bannedAddresses } from './tables';

/** Without its `+tag`, which would be a way round the ban. */
async function hashOf({ db }: SiteServices, email: string): Promise<string> {
  const key = await secretNamed(db, 'banned addresses', randomToken);
  return createHmac('sha256', key)
    .update(email.replace(/\+[^@]*@/, '@'))
    .digest('base64url');
}

export async function banAddress(tx: SiteServices, sanctionId: number, email: string): Promise<void> {
  const hash = await hashOf(tx, email);
  await tx.db.insert(bannedAddresses).values({ sanctionId, siteId: tx.site.id, hash });
}

export async function isAddressBanned(ctx: SiteServices, email: string): Promise<boolean> {
  const same = and(
    eq(bannedAddresses.siteId, ctx.site.id),
    eq(bannedAddresses.hash, await hashOf(ctx, email)),
  );
  return (await ctx.db.$count(bannedAddresses, same)) > 0;
}
