import type { SettingField, SettingGroup } from '@kindling/shared/contract';
import { FICTIONAL_ICONS, MAX_AGE, MIN_AGE, PROFILE_FIELDS, SEARCH_FIELDS } from '@kindling/shared/rules';
import type { SiteSettings } from '../settings';
import { CDN, COST, EMAIL, inWords, labelled, LANGUAGE, NAME, NICHE, PHONE, SIGNUPS } from './inputs';
import * as input from './readers';

export interface Field extends input.Input, Pick<SettingField, 'label' | 'hint'> {
  name: keyof SiteSettings;
}

export type Group = Omit<SettingGroup, 'fields'> & { fields: Field[] };

function field(name: Field['name'], label: string, reader: input.Input, hint?: string): Field {
  return { name, label, hint, ...reader };
}

/** The form for a site's settings. Browsers draw it from this, so a new setting needs no front-end release. */
export function settingGroups(companies: input.Options): Group[] {
  return [
    {
      tab: 'general',
      title: 'The site',
      fields: [
        field('name', 'Name', NAME),
        field('domain_language', 'Language', LANGUAGE, 'For visitors who have not chosen one.'),
        field('time_zone', 'Time zone', input.timeZone, 'The calendar for ages, daily limits and reports.'),
        field('niche', 'Niche', NICHE, 'Landers are looked up with this prefix first.'),
        field(
          'countries',
          'Countries',
          input.countries(1),
          'Offered in profiles, search and payment. The first is for visitors from anywhere else.',
        ),
      ],
    },
    {
      tab: 'general',
      title: 'Contact and delivery',
      fields: [
        field(
          'support_email',
          'Support address',
          EMAIL,
          'Replies to mail go here. Empty means support@ and the domain.',
        ),
        field('support_phone', 'Support phone', PHONE, "Empty means the company's."),
        field('mail_name', 'Sender of mail', input.text(60), "Empty means the site's name."),
        field('cdn_prefix', 'Address of photos', CDN, '/media/, or a CDN that fetches from there.'),
      ],
    },
    {
      tab: 'rules',
      title: 'Getting in',
      fields: [
        field('signups', 'Who may sign up', SIGNUPS, 'An invite code always lets someone in.'),
        field(
          'min_age',
          'Minimum age',
          input.whole(MIN_AGE, MAX_AGE),
          `Never under ${MIN_AGE}. It is checked at sign-up.`,
        ),
        field(
          'attribution_days',
          'Days to remember an affiliate',
          input.whole(0, 400),
          '0 is until the browser closes.',
        ),
        field(
          'enable_site_entry_popup',
          'Entry warning',
          input.choice(labelled({ yes: 'Shown', no: 'Not shown' })),
        ),
        field(
          'entry_warning_countries',
          'Countries with the entry warning',
          input.countries(0),
          'None means all.',
        ),
        field('logged_out_search', 'Every visitor may search', input.onOrOff, 'One page of public profiles.'),
        field('logged_out_search_trafficsource', 'Visitors from a known network may search', input.onOrOff),
      ],
    },
    {
      tab: 'rules',
      title: 'Profiles',
      fields: [
        field('visible_profile_fields', 'What a profile shows', input.choices(inWords(PROFILE_FIELDS))),
        field(
          'search_fields',
          'Search filters',
          input.choices(inWords(SEARCH_FIELDS)),
          'Region brings Country along.',
        ),
        field('visible_profile_notes', 'Members can keep private notes on profiles', input.onOrOff),
        field('hold_photos', 'Hold new photos until they are approved', input.onOrOff),
        field(
          'member_resell',
          'Add the resale clause to the privacy page',
          input.onOrOff,
          'No profile is ever shared.',
        ),
      ],
    },
    {
      tab: 'rules',
      title: 'Credits and offers',
      fields: [
        field('signup_credits', 'Free credits at sign-up', input.whole(0, 10_000)),
        field('message_credits', 'Credits for a message or GIF', COST),
        field('photo_credits', 'Credits for a photo', COST),
        field('gift_credits', 'Credits for a gift', COST),
        field('message_length', 'Characters in a message', input.whole(1, 16_000)),
        field(
          'welcome_days',
          'Days that the welcome code holds',
          input.whole(0, 365),
          '0 means no such offer.',
        ),
        field(
          'refund_days',
          'Days to withdraw from an order',
          input.whole(1, 365),
          'EU law asks for 14 or more.',
        ),
        field(
          'direct_debit_limit',
          'Direct debit limit, in euros',
          input.euros,
          'Per member and per IBAN, in 30 days.',
        ),
        field(
          'premium_match_claim',
          'Higher match chance with Premium, in %',
          input.percentageOrNone(1000),
          'Empty claims nothing.',
        ),
      ],
    },
    {
      tab: 'texts',
      title: 'Home page',
      lead: 'For search engines and link previews. A language without a text gets the English one.',
      fields: [
        field('index_title', 'Title', input.perLanguage(120), "Empty means the site's name."),
        field('description', 'Description', input.perLanguage(320), 'Empty means a translated line.'),
      ],
    },
    {
      tab: 'texts',
      title: 'Fictional profiles',
      lead: 'They are always labelled, and your words must say that they are not real people. A language without a text gets the translated default.',
      fields: [
        field('fictional_singular', 'Label', input.perLanguage(30), 'Such as "Fictional".'),
        field('fictional_plural', 'Name for several', input.perLanguage(60), 'Such as "fictional profiles".'),
        field(
          'fictional_warning',
          'Warning',
          input.perLanguage(500),
          'The notice in a chat and the confirmation cannot be changed.',
        ),
        field('fictional_icon', 'Icon', input.choice(inWords(FICTIONAL_ICONS))),
      ],
    },
    {
      tab: 'look',
      title: 'Colours',
      lead: 'For pages, mail and icons. Colours that make text hard to read cannot be saved.',
      fields: [field('colors', 'Colours', input.palette)],
    },
    {
      tab: 'company',
      title: 'Who runs this site',
      lead: 'Several sites can share a company.',
      fields: [field('company_id', 'Company', input.choice([{ value: null, label: 'None' }, ...companies]))],
    },
  ];
}
