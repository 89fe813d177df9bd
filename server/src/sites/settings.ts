import { countryCode } from '@kindling/shared/contract';
import {
  BRAND_COLOURS,
  FICTIONAL_ICONS,
  MAX_AGE,
  MIN_AGE,
  PROFILE_FIELDS,
  SEARCH_FIELDS,
} from '@kindling/shared/rules';
import { z } from 'zod';

const colour = z.string().regex(/^#[0-9a-f]{6}$/i);
/** One text for every language, or a text for each. */
const perLanguage = z.union([z.string(), z.record(z.string(), z.string())]).default({});

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

/** What an operator sets per site. Whatever is left out has its default. */
export const siteSettings = z.object({
  name: z.string().min(1),
  countries: z.tuple([countryCode], countryCode),
  /** Empty leaves the language to the browser. */
  domain_language: z.string().default(''),
  index_title: perLanguage,
  description: perLanguage,
  /** Each replaces the theme's colour of that name. */
  colors: z.partialRecord(z.enum(BRAND_COLOURS), colour).default({}),
  time_zone: z.string().refine(isTimeZone, 'Give a time zone, such as Europe/Amsterdam.').default('UTC'),
  cdn_prefix: z.string().default('/media/'),
  min_age: z.number().int().min(MIN_AGE).max(MAX_AGE).default(MIN_AGE),
  /** `all`, or `with_trafficsource` for those whom a known network sent. Anything else is invite-only. */
  signups: z.string().default('all'),
  logged_out_search: z.boolean().default(false),
  /** Lets those search whom a known network sent. */
  logged_out_search_trafficsource: z.boolean().default(false),
  /** For how long a first touch is remembered; 0 means until the browser closes. */
  attribution_days: z.number().int().min(0).default(0),
  /** A region is chosen within a country, so it brings that filter along. */
  search_fields: z
    .array(z.enum(SEARCH_FIELDS))
    .default([...SEARCH_FIELDS])
    .transform((given) =>
      SEARCH_FIELDS.filter(
        (field) => given.includes(field) || (field === 'country' && given.includes('countryregion')),
      ),
    ),
  visible_profile_fields: z.array(z.enum(PROFILE_FIELDS)).default([...PROFILE_FIELDS]),
  visible_profile_notes: z.boolean().default(false),
  /** Only `no` turns the entry warning off. */
  enable_site_entry_popup: z.string().default('yes'),
  /** Empty means every country. */
  entry_warning_countries: z.array(countryCode).default(['NL', 'DE']),
  /** Only its owner sees a new profile photo until a moderator approves it. */
  hold_photos: z.boolean().default(false),
  signup_credits: z.number().int().min(0).default(10),
  message_credits: z.number().int().positive().default(2),
  photo_credits: z.number().int().positive().default(4),
  gift_credits: z.number().int().positive().default(5),
  message_length: z.number().int().positive().default(1000),
  /** For how long after sign-up the welcome code holds; 0 means no such offer. */
  welcome_days: z.number().int().min(0).default(7),
  /** By how many percent Premium raises the chance of a match. Unset, nothing is claimed. */
  premium_match_claim: z.number().positive().nullable().default(null),
  /** Empty means the translated default: a fictional profile is never unlabelled. */
  fictional_singular: perLanguage,
  fictional_plural: perLanguage,
  fictional_warning: perLanguage,
  fictional_icon: z.enum(FICTIONAL_ICONS).catch('masks').default('masks'),
  /** The company that the legal pages name. Without one they name the site. */
  company_id: z.number().int().positive().nullable().default(null),
  /** Empty means support@ and the site's domain. */
  support_email: z.email().or(z.literal('')).default(''),
  /** Empty means the company's. */
  support_phone: z.string().default(''),
  refund_days: z.number().int().positive().default(14),
  /** How much one member, and one IBAN, may pay by direct debit in 30 days, in euro cents. */
  direct_debit_limit: z.number().int().min(0).default(10_000),
  /** Adds a clause to the privacy page, and does nothing else. */
  member_resell: z.boolean().default(false),
  niche: z.number().int().min(1).max(7).default(1),
  /** Empty means the site's name. */
  mail_name: z.string().default(''),
});

export type SiteSettings = z.output<typeof siteSettings>;
export type GivenSiteSettings = z.input<typeof siteSettings>;
