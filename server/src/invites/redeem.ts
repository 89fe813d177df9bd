import { and, eq } from 'drizzle-orm';
import { invalidFields } from '../base/refusal';
import type { SiteServices } from '../http/context';
import { normaliseCode, stateOf } from './invites';
import { invites, type InviteRow } from './tables';

/** Refuses a code that admits nobody, with the cause. In a transaction, it holds the invite. */
export async function requireInvite(ctx: SiteServices, typed: string): Promise<InviteRow> {
  const { db, site } = ctx;
  const code = normaliseCode(typed);
  if (!code) throw invalidFields({ invite: { fault: 'required' } });
  const [invite] = await db
    .select()
    .from(invites)
    .where(and(eq(invites.siteId, site.id), eq(invites.code, code)))
    .for('no key update');
  if (!invite) throw invalidFields({ invite: { fault: 'code_not_found' } });
  const state = stateOf(ctx, invite);
  if (state === 'open') return invite;
  throw invalidFields({ invite: { fault: state === 'used_up' ? 'code_used' : 'code_expired' } });
}

/** A sign-up that is refused afterwards rolls this back, and so uses nothing up. */
export async function redeemInvite(tx: SiteServices, typed: string): Promise<void> {
  const { id, uses } = await requireInvite(tx, typed);
  await tx.db
    .update(invites)
    .set({ uses: uses + 1 })
    .where(eq(invites.id, id));
}
