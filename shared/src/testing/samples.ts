import type { CompanyInfo, ProfileSummary, Settings, User } from '../contract';
import { PROFILE_FIELDS, SEARCH_FIELDS } from '../rules';

export function aSite(changes: Partial<Settings> = {}): Settings {
  return {
    name: 'Kindling',
    domain: 'localhost',
    domain_language: '',
    index_title: 'Kindling',
    description: '',
    countries: ['NL', 'DE', 'GB'],
    geoip_country: 'NL',
    geoip_selected_country: 'NL',
    cdn_prefix: '/media/',
    min_age: 18,
    signups: 'all',
    may_sign_up: true,
    logged_out_search: true,
    logged_out_search_trafficsource: false,
    may_search: true,
    search_fields: [...SEARCH_FIELDS],
    visible_profile_fields: [...PROFILE_FIELDS],
    visible_profile_notes: false,
    enable_site_entry_popup: 'yes',
    entry_warning_countries: ['NL', 'DE'],
    signup_credits: 10,
    message_credits: 2,
    photo_credits: 4,
    gift_credits: 5,
    message_length: 1000,
    minimum_message_costs: { NL: { costs: 50, currency: 'EUR' } },
    premium_match_claim: null,
    has_fictional_profiles: true,
    fictional_singular: '',
    fictional_plural: '',
    fictional_warning: '',
    fictional_icon: 'masks',
    company_id: 1,
    support_email: 'support@example.com',
    support_phone: '',
    refund_days: 14,
    member_resell: false,
    niche: 1,
    mail_name: 'Kindling',
    logo: null,
    push_public_key: 'BPushKey',
    ...changes,
  };
}

export function aCompany(changes: Partial<CompanyInfo> = {}): CompanyInfo {
  return {
    name: 'Example Dating B.V.',
    address: '1 Example Street',
    registration_number: '00000000',
    city: 'Exampleton',
    country: 'NL',
    tradenames: [],
    vat_numbers: [],
    support_phone: '',
    delete_discount: 0,
    added: '2026-06-15T12:00:00.000Z',
    ...changes,
  };
}

export function aUser(changes: Partial<User> = {}): User {
  return {
    email: 'daniel@example.com',
    status: 'active',
    credits: 10,
    paid_user: false,
    signup_date: '2026-06-15T12:00:00.000Z',
    language: 'en',
    invisible: false,
    privacy: false,
    public_pages: false,
    hide_fictional: false,
    fictional_icon: 'masks',
    fictional_confirmed: false,
    notifications_disabled: [],
    conversations_left: 2,
    profile: {
      id: 1,
      name: 'Daniel',
      age: 36,
      gender: 'male',
      looking_for: 'female',
      country: 'NL',
      status: 'active',
      main_image: null,
    },
    ...changes,
  };
}

export function aProfile(changes: Partial<ProfileSummary> = {}): ProfileSummary {
  return {
    id: 2,
    name: 'Elena',
    age: 34,
    gender: 'female',
    country: 'NL',
    city: 'Utrecht',
    main_image: null,
    fictional: false,
    premium: false,
    unconfirmed: false,
    liked: false,
    ...changes,
  };
}
