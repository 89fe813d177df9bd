import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/mobile';
import type { FieldFault } from '../base/refusal';
import type { MemberServices } from '../http/context';

/** Gives a mobile number in E.164. One without a country code is of the payment country, or else the profile's. */
export function readPhone(
  { site, member }: MemberServices,
  written: string,
  country: string,
): { phone: string; fault?: FieldFault } {
  const parsed = [country, member.profile.country]
    .filter((home) => isSupportedCountry(home))
    .map((home) => parsePhoneNumberFromString(written, home))
    .find((number) => number?.isValid());
  if (!parsed) return { phone: '', fault: { fault: written ? 'phone_invalid' : 'required' } };
  const served = site.settings.countries.includes(parsed.country ?? '');
  return served ? { phone: parsed.number } : { phone: '', fault: { fault: 'phone_country' } };
}

export function formatPhone(phone: string): string {
  return parsePhoneNumberFromString(phone)?.formatInternational() ?? phone;
}

export function maskPhone(phone: string): string {
  return `${phone.slice(0, 3)} •••• ${phone.slice(-3)}`;
}
