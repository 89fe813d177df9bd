import { z } from 'zod';
import type { Calls } from './call';

export const settings = z.object({
  name: z.string(),
  domain: z.string(),
  domain_language: z.string(),
  index_title: z.string(),
  description: z.string(),
  countries: z.array(z.string()),
  geoip_country: z.string(),
  geoip_selected_country: z.string(),
  cdn_prefix: z.string(),
  min_age: z.number(),
  signups: z.string(),
  logged_out_search: z.boolean(),
  enable_site_entry_popup: z.string(),
  entry_warning_countries: z.array(z.string()),
  signup_credits: z.number(),
  message_credits: z.number(),
  message_length: z.number(),
  minimum_message_costs: z
    .record(z.string(), z.object({ costs: z.number(), currency: z.string() }))
    .describe('By country: the lowest price of a message without a discount, in minor units.'),
  premium_match_claim: z.number().nullable(),
  has_fictional_profiles: z.boolean(),
  fictional_singular: z.string(),
  fictional_warning: z.string(),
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

export const siteCalls = {
  'GET /api/settings.php': {
    summary: "The settings of the site that the request's host names",
    response: settings,
  },
  'GET /api/regions.php': {
    summary: "The regions of each of the site's countries",
    response: z.object({ regions: z.record(z.string(), z.array(region)) }),
  },
} satisfies Calls;
