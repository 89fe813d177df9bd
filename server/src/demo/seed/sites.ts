import type { CompanyDraft } from '../../companies/company';
import type { GivenSiteSettings } from '../../sites/settings';
import { DUTCH } from './about-dutch';
import { ENGLISH } from './about-english';
import { CAST, FREE_MEMBER, PREMIUM_MEMBER } from './cast';
import { COUNTRIES, NETHERLANDS } from './countries';
import { imaginePeople, sketchesOf, type Person } from './people';

export interface PriceList {
  /** Null is for every country that has no list of its own. */
  country: string | null;
  currency: string;
  /** In minor units, one for each of the default bundles. */
  amounts: number[];
}

export interface DemoSite {
  domain: string;
  aliases: string[];
  settings: GivenSiteSettings;
  company: CompanyDraft;
  /** Without a list for null, the default bundles apply. */
  prices: PriceList[];
  people(): Person[];
  /** The names of the members that the guide offers first. */
  featured: { free: string; premium: string };
}

const [, ...abroad] = COUNTRIES;

export const MAIN_SITE: DemoSite = {
  domain: 'localhost',
  aliases: ['127.0.0.1', '[::1]'],
  settings: {
    name: 'Kindling',
    support_email: 'support@kindling.example',
    countries: [NETHERLANDS.code, ...abroad.map((country) => country.code)],
    time_zone: 'Europe/Amsterdam',
    signups: 'all',
    logged_out_search: true,
    visible_profile_notes: true,
    premium_match_claim: 46,
  },
  company: {
    name: 'Example Dating B.V.',
    address: '1 Example Street, 0000 XX',
    city: 'Exampleton',
    country: NETHERLANDS.code,
    registrationNumber: '00000001',
    tradenames: ['Kindling'],
    vatNumbers: ['NL000000001B00'],
    supportPhone: '+1 202-555-0100',
    deleteDiscount: 30,
  },
  prices: [
    { country: 'GB', currency: 'GBP', amounts: [899, 1799, 3999, 8999] },
    { country: 'US', currency: 'USD', amounts: [1099, 2199, 4999, 10999] },
    { country: 'DK', currency: 'DKK', amounts: [7500, 14900, 33500, 74500] },
    { country: 'NO', currency: 'NOK', amounts: [11900, 22900, 51900, 114900] },
    { country: 'SE', currency: 'SEK', amounts: [10900, 21900, 49900, 109900] },
  ],
  people: () => imaginePeople([...CAST, ...COUNTRIES.flatMap(sketchesOf)], ENGLISH),
  featured: { free: FREE_MEMBER.name, premium: PREMIUM_MEMBER.name },
};

const DUTCH_FEATURED = { free: 'Marjolein', premium: 'Gerben' };

const DUTCH_SITE: DemoSite = {
  domain: 'nl.localhost',
  aliases: [],
  settings: {
    name: 'Volop',
    support_email: 'hulp@volop.example',
    refund_days: 30,
    member_resell: true,
    countries: [NETHERLANDS.code],
    domain_language: 'nl',
    index_title: { nl: 'Volop: daten met een maatje meer', en: 'Volop: dating with curves' },
    time_zone: 'Europe/Amsterdam',
    signups: 'invite_only',
    niche: 4,
    colors: { primary: '#FFC0AB', secondary: '#8FD3FF', plum: '#091E34', grape: '#113C65', glow: '#154A7D' },
  },
  company: {
    name: 'Voorbeeld Media B.V.',
    address: 'Voorbeeldlaan 2, 0000 XX',
    city: 'Nergenshuizen',
    country: NETHERLANDS.code,
    registrationNumber: '00000002',
    tradenames: ['Volop'],
    vatNumbers: ['NL000000002B00'],
  },
  prices: [{ country: null, currency: 'EUR', amounts: [795, 1695, 3795, 8495] }],
  people: () =>
    imaginePeople(
      [
        { name: DUTCH_FEATURED.free, gender: 'female', kind: 'free', country: NETHERLANDS },
        { name: DUTCH_FEATURED.premium, gender: 'male', kind: 'premium', country: NETHERLANDS },
        ...sketchesOf({
          ...NETHERLANDS,
          women: `Wendy Chantal Bianca Petra Danique Monique Lisanne Hanneke
            Joyce Renske Karlijn Suzan Fatima Evelien Nathalie Mariska`,
          men: 'Dennis Erwin Remco Harm Patrick Sietse Marcel Hakan Roel Wessel Edwin Douwe Frank Leon',
        }),
      ],
      DUTCH,
    ),
  featured: DUTCH_FEATURED,
};

export const DEMO_SITES = [MAIN_SITE, DUTCH_SITE];

/** Nothing for a site that an operator added: its members may be real. */
export function demoSiteOf(site: { domain: string }): DemoSite | undefined {
  return DEMO_SITES.find(({ domain }) => domain === site.domain);
}
