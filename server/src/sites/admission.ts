import { Refusal } from '../base/refusal';
import type { SiteContext } from '../http/context';
import { redeemInvite } from '../invites/redeem';
import { referringNetwork } from '../tracking/networks';
import type { Site } from './site';

async function hasTrafficSource(ctx: SiteContext): Promise<boolean> {
  return (await referringNetwork(ctx)) !== undefined;
}

export function isInviteOnly({ settings }: Site): boolean {
  return settings.signups !== 'all' && settings.signups !== 'with_trafficsource';
}

/** Without an invite code. */
export async function maySignUp(ctx: SiteContext): Promise<boolean> {
  const { signups } = ctx.site.settings;
  return signups === 'all' || (signups === 'with_trafficsource' && (await hasTrafficSource(ctx)));
}

/** Lets the visitor sign up, or refuses. The code is used only if they would not get in without it. */
export async function admit(tx: SiteContext, invite: string | undefined): Promise<void> {
  if (await maySignUp(tx)) return;
  if (!invite) throw new Refusal(403, 'signups_closed');
  await redeemInvite(tx, invite);
}

/** Without logging in. */
export async function maySearch(ctx: SiteContext): Promise<boolean> {
  const { logged_out_search, logged_out_search_trafficsource } = ctx.site.settings;
  return logged_out_search || (logged_out_search_trafficsource && (await hasTrafficSource(ctx)));
}
