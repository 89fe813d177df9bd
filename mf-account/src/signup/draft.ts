import type { Gender, SoughtGender } from '@kindling/shared/contract';
import type { TypedDate } from './date-of-birth';
import { GENDERS, SOUGHT_GENDERS } from '@kindling/shared/frame';

export interface Draft {
  gender: Gender | undefined;
  looking_for: SoughtGender | undefined;
  name: string;
  email: string;
  password: string;
  date_of_birth: TypedDate;
  signup_message: string;
  invite: string;
}

export type Faults = Partial<Record<keyof Draft, string | undefined>>;

export function fieldsOf(stored: unknown): Partial<Record<string, unknown>> {
  return typeof stored === 'object' && stored !== null ? stored : {};
}

export function textOf(stored: unknown): string {
  return typeof stored === 'string' ? stored : '';
}

/** A whole draft out of whatever the storage holds. The password is never there. */
export function restoreDraft(stored?: unknown): Draft {
  const { gender, looking_for, name, email, date_of_birth, signup_message, invite } = fieldsOf(stored);
  const { day, month, year } = fieldsOf(date_of_birth);
  return {
    gender: GENDERS.find((known) => known === gender),
    looking_for: SOUGHT_GENDERS.find((known) => known === looking_for),
    name: textOf(name),
    email: textOf(email),
    password: '',
    date_of_birth: { day: textOf(day), month: textOf(month), year: textOf(year) },
    signup_message: textOf(signup_message),
    invite: textOf(invite),
  };
}
