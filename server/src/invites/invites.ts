import { randomInt } from 'node:crypto';
import type { InviteEntry } from '@kindling/shared/contract';
import { and, desc, eq } from 'drizzle-orm';
import { StaffRefusal } from '../base/refusal';
import type { SiteServices } from '../http/context';
import { invites, type InviteRow } from './tables';

/** Without the letters and digits that are mistaken for one another. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const RANDOM_LENGTH = 10;
const CODE = /^[A-Z0-9]{4,40}$/;

export type InviteDraft = Partial<Pick<InviteRow, 'code' | 'note' | 'maxUses' | 'expiresAt'>>;

export type Invite = InviteRow & { link: string };

export function normaliseCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toUpperCase();
}

function randomCode(): string {
  return Array.from({ length: RANDOM_LENGTH }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
}

function withLink({ site }: SiteServices, row: InviteRow): Invite {
  return { ...row, link: `${site.origin}/signup?invite=${row.code}` };
}

export function stateOf({ clock }: SiteServices, invite: InviteRow): InviteEntry['state'] {
  if (invite.revokedAt !== null) return 'revoked';
  if (invite.expiresAt !== null && invite.expiresAt <= clock.now()) return 'expired';
  return invite.uses === invite.maxUses ? 'used_up' : 'open';
}

/** Unless the draft says otherwise, the code is random, admits one person and never expires. */
export async function createInvite(ctx: SiteServices, draft: InviteDraft = {}): Promise<Invite> {
  const { note, maxUses = 1, expiresAt } = draft;
  const code = normaliseCode(draft.code ?? randomCode());
  if (!CODE.test(code)) throw new StaffRefusal(422, 'invite_code', 'A code is 4 to 40 letters or digits.');
  if (maxUses !== null && !(Number.isInteger(maxUses) && maxUses > 0)) {
    throw new StaffRefusal(422, 'invite_uses', 'The number of uses is a whole number from 1 up.');
  }
  const [row] = await ctx.db
    .insert(invites)
    .values({ siteId: ctx.site.id, code, note, maxUses, expiresAt, createdAt: ctx.clock.now() })
    .onConflictDoNothing()
    .returning();
  if (!row) throw new StaffRefusal(409, 'invite_exists', `This site has the code ${code} already.`);
  return withLink(ctx, row);
}

/** The newest first. */
export async function listInvites(ctx: SiteServices): Promise<Invite[]> {
  const rows = await ctx.db
    .select()
    .from(invites)
    .where(eq(invites.siteId, ctx.site.id))
    .orderBy(desc(invites.id));
  return rows.map((row) => withLink(ctx, row));
}

/** Those who joined with it stay. */
export async function revokeInvite({ db, site, clock }: SiteServices, id: number): Promise<void> {
  const revoked = await db
    .update(invites)
    .set({ revokedAt: clock.now() })
    .where(and(eq(invites.siteId, site.id), eq(invites.id, id)))
    .returning({ id: invites.id });
  if (revoked.length === 0) throw new StaffRefusal(404, 'not_found', 'This site has no such invite.');
}
