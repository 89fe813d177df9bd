import { z } from 'zod';
import { FICTIONAL_ICONS, INTERESTS, PROFILE_FIELDS, SEARCH_FIELDS } from '../rules';
import { countryCode, type Calls } from './call';

const fictionalWording = z.string().describe('Empty means the translated default.');

export const settings = z.object({
  name: z.string(),
  domain: z.string(),
  logo: z
    .object({
      path: z.string(),
      on_dark: z.string().nullable().describe('The path of its version for dark grounds.'),
      ratio: z.number().describe('Width by height.'),
      has_name: z.boolean(),
    })
    .nullable(),
  domain_language: z.string(),
  index_title: z.string(),
  description: z.string(),
  countries: z.array(z.string()),
  geoip_country: z.string(),
  geoip_selected_country: z.string(),
  cdn_prefix: z.string(),
  min_age: z.number(),
  signups: z.string(),
  may_sign_up: z.boolean().describe('Whether `signups` lets this visitor sign up.'),
  logged_out_search: z.boolean(),
  logged_out_search_trafficsource: z.boolean(),
  may_search: z.boolean().describe('Whether this visitor may search without logging in.'),
  search_fields: z.array(z.enum(SEARCH_FIELDS)),
  visible_profile_fields: z.array(z.enum(PROFILE_FIELDS)),
  visible_profile_notes: z.boolean(),
  enable_site_entry_popup: z.string(),
  entry_warning_countries: z.array(z.string()),
  signup_credits: z.number(),
  message_credits: z.number(),
  photo_credits: z.number(),
  gift_credits: z.number(),
  message_length: z.number(),
  minimum_message_costs: z
    .record(z.string(), z.object({ costs: z.number(), currency: z.string() }))
    .describe('By country: the lowest price of a message without a discount, in minor units.'),
  premium_match_claim: z.number().nullable(),
  has_fictional_profiles: z.boolean(),
  fictional_singular: fictionalWording,
  fictional_plural: fictionalWording,
  fictional_warning: fictionalWording,
  fictional_icon: z.enum(FICTIONAL_ICONS),
  company_id: z.number().nullable(),
  support_email: z.string(),
  support_phone: z.string(),
  refund_days: z.number(),
  member_resell: z.boolean(),
  niche: z.number(),
  mail_name: z.string(),
  push_public_key: z.string(),
});
export type Settings = z.infer<typeof settings>;

export const region = z.object({ code: z.string(), name: z.string() });
export type Region = z.infer<typeof region>;

export const town = z.object({
  city: z.string(),
  region: z.string().nullable().describe("The region's name."),
  region_code: z.string().nullable(),
  country: z.string(),
});
export type Town = z.infer<typeof town>;

const degrees = (max: number) => z.coerce.number<number | string>().min(-max).max(max);

export const siteCalls = {
  'GET /api/settings.php': {
    summary: "The settings of the site that the request's host names",
    query: z.object({
      domain: z.unknown().optional().describe("Accepted, like a route's own query, but the host decides."),
    }),
    response: settings,
  },
  'GET /api/regions.php': {
    summary: "The regions of each of the site's countries",
    response: z.object({ regions: z.record(z.string(), z.array(region)) }),
  },
  'GET /api/interests.php': {
    summary: 'The interests that a profile can have',
    response: z.object({ interests: z.array(z.enum(INTERESTS)) }),
  },
  'GET /api/geocode.php': {
    summary: 'The town nearest to a position. The position is neither stored nor logged',
    query: z.object({ lat: degrees(90), lon: degrees(180) }),
    response: z.object({ geocode: town }),
  },
  'GET /api/towns': {
    summary: 'The towns of a country that fit what is typed, whatever its accents and case',
    query: z.object({ country: countryCode, q: z.string().max(200).default('') }),
    response: z.object({ towns: z.array(town) }),
  },
} satisfies Calls;
