import {
  ageOn,
  isCalendarDate,
  MAX_AGE,
  NAME_LENGTH,
  PASSWORD_LENGTH,
  visibleLength,
  type CalendarDate,
} from '@kindling/shared/rules';
import { dictionary } from '@zxcvbn-ts/language-common';
import type { FieldFault } from '../base/refusal';

const MAX_EMAIL_LENGTH = 254;
const EMAIL =
  /^[^\s\p{C}@<>()[\]\\,;:"]+@([\p{L}\p{N}]([\p{L}\p{N}-]*[\p{L}\p{N}])?\.)+\p{L}[\p{L}\p{N}-]+$/u;
/** One visible character can be made of any number of marks. A family emoji takes 11 units. */
const MAX_NAME_CODE_UNITS = 11 * NAME_LENGTH.max;
/** Characters that take no room. Joiners stay, because emoji and some scripts need them. */
const UNSEEN = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu;

const commonPasswords = new Set(dictionary['passwords-common']);

export function normaliseEmail(typed: string): string {
  return typed.replace(UNSEEN, '').trim().normalize('NFC').toLowerCase();
}

export function normaliseName(typed: string): string {
  return typed.replace(/\s/g, ' ').replace(UNSEEN, '').replace(/ +/g, ' ').trim().normalize('NFC');
}

/** Equal for names that differ only in case or in how Unicode writes them. */
export function nameKeyOf(name: string): string {
  const seen = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  // The way through upper case folds ß to ss, and a final sigma to the other.
  return seen.toLowerCase().toUpperCase().toLowerCase().normalize('NFKC').trim();
}

export function checkEmail(email: string): FieldFault | undefined {
  const valid = email.length <= MAX_EMAIL_LENGTH && EMAIL.test(email) && !/^\.|\.\.|\.@/.test(email);
  return valid ? undefined : { fault: 'email_invalid' };
}

export function checkName(name: string, email: string): FieldFault | undefined {
  const key = nameKeyOf(name);
  if (
    name.length > MAX_NAME_CODE_UNITS ||
    visibleLength(name) > NAME_LENGTH.max ||
    Math.min(visibleLength(name), visibleLength(key)) < NAME_LENGTH.min
  ) {
    return { fault: 'name_length', values: NAME_LENGTH };
  }
  if (key.startsWith('@')) return { fault: 'name_at_sign' };
  return key === nameKeyOf(email) ? { fault: 'name_is_email' } : undefined;
}

export function checkPassword(password: string): FieldFault | undefined {
  const { length } = Array.from(password);
  if (length < PASSWORD_LENGTH.min || length > PASSWORD_LENGTH.max) {
    return { fault: 'password_length', values: PASSWORD_LENGTH };
  }
  return commonPasswords.has(password.toLowerCase()) ? { fault: 'password_common' } : undefined;
}

export function checkDateOfBirth(born: string, today: CalendarDate, minAge: number): FieldFault | undefined {
  const values = { min_age: minAge };
  if (born === '') return { fault: 'date_of_birth_required', values };
  if (!isCalendarDate(born) || born > today || ageOn(today, born) > MAX_AGE)
    return { fault: 'date_of_birth_invalid' };
  return ageOn(today, born) < minAge ? { fault: 'too_young', values } : undefined;
}
