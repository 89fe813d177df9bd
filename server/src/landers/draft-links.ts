import { withQuery } from '@kindling/shared/manifest';
import { DRAFT_PARAMETER } from '@kindling/shared/rules';
import { eq } from 'drizzle-orm';
import { DAY, fromNow } from '../base/clock';
import type { SiteServices } from '../http/context';
import type { PurposeSigner } from '../tokens/signer';
import type { LiveLander } from './live';
import { landers, type LanderRow } from './tables';

const LIFETIME = 7 * DAY;

function purposeOn({ site }: SiteServices): string {
  return `lander draft on ${site.id}`;
}

export function draftLink(
  ctx: SiteServices,
  signer: PurposeSigner,
  { id, template, slug }: LanderRow,
): { url: string; expires_at: string } {
  const expires = fromNow(ctx.clock, LIFETIME);
  const ticket = signer.sign(purposeOn(ctx), `${id} ${expires.getTime()}`);
  const path = withQuery(`/landers/${template}/${slug}`, { [DRAFT_PARAMETER]: ticket });
  return { url: ctx.site.origin + path, expires_at: expires.toISOString() };
}

/** The draft that a link shows, as it was last saved. */
export async function findDraft(
  ctx: SiteServices,
  signer: PurposeSigner,
  ticket: string | undefined,
): Promise<LiveLander | undefined> {
  const [id, expires] = signer.verify(purposeOn(ctx), ticket)?.split(' ') ?? [];
  if (!id || Number(expires) <= ctx.clock.now().getTime()) return undefined;
  const [found] = await ctx.db
    .select({ id: landers.id, template: landers.template, slug: landers.slug, content: landers.draft })
    .from(landers)
    .where(eq(landers.id, Number(id)));
  return found;
}
