import type { SiteContext } from '../http/context';
import { referringNetwork } from '../tracking/networks';

async function hasTrafficSource(ctx: SiteContext): Promise<boolean> {
  return (await referringNetwork(ctx)) !== undefined;
}

export async function maySignUp(ctx: SiteContext): Promise<boolean> {
  const { signups } = ctx.site.settings;
  return signups === 'all' || (signups === 'with_trafficsource' && (await hasTrafficSource(ctx)));
}

/** Without logging in. */
export async function maySearch(ctx: SiteContext): Promise<boolean> {
  const { logged_out_search, logged_out_search_trafficsource } = ctx.site.settings;
  return logged_out_search || (logged_out_search_trafficsource && (await hasTrafficSource(ctx)));
}
