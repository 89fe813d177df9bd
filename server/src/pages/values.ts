import type { CompanyInfo } from '@kindling/shared/contract';
import {
  addressLineOf,
  FREE_CONVERSATIONS,
  FREE_PHOTOS,
  HOURS_TO_ANSWER,
  PREMIUM_PHOTOS,
} from '@kindling/shared/rules';
import type { MessageValues } from '../base/messages';
import { presentCompany } from '../companies/company';
import { gifProvider } from '../gifs/giphy';
import type { SiteServices } from '../http/context';
import { hasFictionalProfiles } from '../sites/presenter';
import { presentSupport } from '../sites/support';

const FIRST_TERMS = new Date('2023-12-01T12:00:00Z');

function termsDate({ added }: CompanyInfo): Date {
  return added && new Date(added) > FIRST_TERMS ? new Date(added) : FIRST_TERMS;
}

/** For a text's `select`. */
function yesOrNo(value: boolean | string): string {
  return value ? 'yes' : 'no';
}

/** The arguments that a page's text can name. */
export async function pageValues(ctx: SiteServices, language: string): Promise<MessageValues> {
  const { settings } = ctx.site;
  const company = await presentCompany(ctx);
  const support = presentSupport(ctx.site);
  const phone = support.support_phone || company.support_phone;
  const address = addressLineOf(company, language);
  return {
    site: settings.name,
    company: company.name,
    address,
    has_address: yesOrNo(address),
    registration_number: company.registration_number,
    has_registration_number: yesOrNo(company.registration_number),
    vat_numbers: company.vat_numbers.join(', '),
    has_vat_numbers: yesOrNo(company.vat_numbers.length > 0),
    tradenames: company.tradenames.join(', '),
    has_tradenames: yesOrNo(company.tradenames.length > 0),
    support_email: support.support_email,
    support_phone: phone,
    has_phone: yesOrNo(phone),
    terms_date: termsDate(company),
    min_age: settings.min_age,
    refund_days: settings.refund_days,
    signup_credits: settings.signup_credits,
    message_credits: settings.message_credits,
    photo_credits: settings.photo_credits,
    gift_credits: settings.gift_credits,
    attribution_days: settings.attribution_days,
    member_resell: yesOrNo(settings.member_resell),
    has_fictional_profiles: yesOrNo(await hasFictionalProfiles(ctx)),
    has_giphy: yesOrNo(gifProvider(ctx.config) !== null),
    hours_to_answer: HOURS_TO_ANSWER,
    free_conversations: FREE_CONVERSATIONS,
    free_photos: FREE_PHOTOS,
    premium_photos: PREMIUM_PHOTOS,
  };
}
