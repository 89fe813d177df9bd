import { and, eq, gt, isNull } from 'drizzle-orm';
import { fromNow } from '../base/clock';
import { Refusal } from '../base/refusal';
import { hashToken, randomToken } from '../base/tokens';
import type { SiteServices } from '../http/context';
import { accounts, links, type LinkPurpose, type LinkRow } from './tables';

type NewLink = Pick<LinkRow, 'accountId' | 'purpose'> & { lifetime: number; address?: string };

/** Gives the token of a new link. Call it in the job that mails it, so that the queue never holds one. */
export async function createLink(ctx: SiteServices, { lifetime, ...link }: NewLink): Promise<string> {
  const token = randomToken();
  await ctx.db
    .insert(links)
    .values({ ...link, tokenHash: hashToken(token), expiresAt: fromNow(ctx.clock, lifetime) });
  return token;
}

/** Finds the link of a token on this site, used or not, and holds it for this transaction. */
export async function findLink(
  { db, site, clock }: SiteServices,
  purpose: LinkPurpose,
  token: string,
): Promise<LinkRow> {
  const [found] = await db
    .select({ link: links })
    .from(links)
    .innerJoin(accounts, eq(accounts.id, links.accountId))
    .where(
      and(
        eq(links.tokenHash, hashToken(token)),
        eq(links.purpose, purpose),
        gt(links.expiresAt, clock.now()),
        eq(accounts.siteId, site.id),
      ),
    )
    .for('no key update');
  if (!found) throw new Refusal(400, 'link_invalid');
  return found.link;
}

/** Uses up every link that an account has for a purpose. */
export async function useUpLinks(tx: SiteServices, accountId: number, purpose: LinkPurpose): Promise<void> {
  const unused = and(eq(links.accountId, accountId), eq(links.purpose, purpose), isNull(links.usedAt));
  await tx.db.update(links).set({ usedAt: tx.clock.now() }).where(unused);
}
