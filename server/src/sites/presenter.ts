import type { Settings } from '@kindling/shared/contract';
import { DEFAULT_LANGUAGE } from '@kindling/shared/rules';
import { and, eq } from 'drizzle-orm';
import { translate } from '../base/messages';
import type { SiteContext, SiteServices } from '../http/context';
import { profiles } from '../members/tables';
import { minimumMessageCosts } from '../payments/message-costs';
import { vapidKeys } from '../push/keys';
import { presentSupport } from './support';
import { servedCountry } from './visitor';

export async function hasFictionalProfiles({ db, site }: SiteServices): Promise<boolean> {
  const fictional = and(eq(profiles.siteId, site.id), profiles.fictional);
  return (await db.select({ id: profiles.id }).from(profiles).where(fictional).limit(1)).length > 0;
}

export async function presentSettings(ctx: SiteContext): Promise<Settings> {
  const { site, visitor } = ctx;
  const { settings } = site;
  const inLanguage = (texts: Record<string, string>): string | undefined =>
    texts[visitor.language] ?? texts[DEFAULT_LANGUAGE];
  return {
    name: settings.name,
    domain: site.domain,
    domain_language: settings.domain_language,
    index_title: inLanguage(settings.index_title) ?? settings.name,
    description: inLanguage(settings.description) ?? translate(visitor.language, 'site.description'),
    countries: settings.countries,
    geoip_country: visitor.country,
    geoip_selected_country: servedCountry(site, visitor.country),
    cdn_prefix: settings.cdn_prefix,
    min_age: settings.min_age,
    signups: settings.signups,
    logged_out_search: settings.logged_out_search,
    enable_site_entry_popup: settings.enable_site_entry_popup,
    entry_warning_countries: settings.entry_warning_countries,
    signup_credits: settings.signup_credits,
    message_credits: settings.message_credits,
    message_length: settings.message_length,
    minimum_message_costs: await minimumMessageCosts(ctx),
    premium_match_claim: settings.premium_match_claim,
    has_fictional_profiles: await hasFictionalProfiles(ctx),
    fictional_singular: settings.fictional_singular,
    fictional_warning: settings.fictional_warning,
    company_id: settings.company_id,
    ...presentSupport(site),
    refund_days: settings.refund_days,
    member_resell: settings.member_resell,
    niche: settings.niche,
    mail_name: settings.mail_name || settings.name,
    push_public_key: (await vapidKeys(ctx.db)).publicKey,
  };
}
