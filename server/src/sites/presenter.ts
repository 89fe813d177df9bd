import type { Settings } from '@kindling/shared/contract';
import { and, eq } from 'drizzle-orm';
import type { SiteContext, SiteServices } from '../http/context';
import { profiles } from '../members/tables';
import { minimumMessageCosts } from '../payments/message-costs';
import { vapidKeys } from '../push/keys';
import { presentSupport } from './support';
import { maySearch, maySignUp } from './admission';
import { presentLogo } from './logos';
import { servedCountry } from './visitor';
import { fictionalWording, homeWording } from './wording';

export async function hasFictionalProfiles({ db, site }: SiteServices): Promise<boolean> {
  const fictional = and(eq(profiles.siteId, site.id), profiles.fictional);
  return (await db.select({ id: profiles.id }).from(profiles).where(fictional).limit(1)).length > 0;
}

export async function presentSettings(ctx: SiteContext): Promise<Settings> {
  const { site, visitor } = ctx;
  const { settings } = site;
  return {
    name: settings.name,
    domain: site.domain,
    logo: presentLogo(site),
    domain_language: settings.domain_language,
    ...homeWording(visitor.language, settings),
    countries: settings.countries,
    geoip_country: visitor.country,
    geoip_selected_country: servedCountry(site, visitor.country),
    cdn_prefix: settings.cdn_prefix,
    min_age: settings.min_age,
    signups: settings.signups,
    may_sign_up: await maySignUp(ctx),
    logged_out_search: settings.logged_out_search,
    logged_out_search_trafficsource: settings.logged_out_search_trafficsource,
    may_search: await maySearch(ctx),
    search_fields: settings.search_fields,
    visible_profile_fields: settings.visible_profile_fields,
    visible_profile_notes: settings.visible_profile_notes,
    enable_site_entry_popup: settings.enable_site_entry_popup,
    entry_warning_countries: settings.entry_warning_countries,
    signup_credits: settings.signup_credits,
    message_credits: settings.message_credits,
    photo_credits: settings.photo_credits,
    gift_credits: settings.gift_credits,
    message_length: settings.message_length,
    minimum_message_costs: await minimumMessageCosts(ctx),
    premium_match_claim: settings.premium_match_claim,
    has_fictional_profiles: await hasFictionalProfiles(ctx),
    ...fictionalWording(visitor.language, settings),
    fictional_icon: settings.fictional_icon,
    company_id: settings.company_id,
    ...presentSupport(site),
    refund_days: settings.refund_days,
    member_resell: settings.member_resell,
    niche: settings.niche,
    mail_name: settings.mail_name || settings.name,
    push_public_key: (await vapidKeys(ctx.db)).publicKey,
  };
}
