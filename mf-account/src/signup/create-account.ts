import type { Gender, SoughtGender, User } from '@kindling/shared/contract';
import { api, ApiError } from '@kindling/shared/http';
import { i18n } from '@kindling/shared/i18n';
import { PASSWORD_LENGTH } from '@kindling/shared/rules';
import { toCalendarDate, type TypedDate } from './date-of-birth';

export interface Draft {
  gender?: Gender;
  looking_for?: SoughtGender;
  name: string;
  email: string;
  password: string;
  date_of_birth: TypedDate;
}

export type Faults = Partial<Record<keyof Draft, string | undefined>>;

export const EMPTY_DRAFT: Draft = {
  name: '',
  email: '',
  password: '',
  date_of_birth: { day: '', month: '', year: '' },
};

/** Gives the new member, or a message for every wrong field. Any other failure is thrown. */
export async function createAccount(draft: Draft): Promise<{ user: User } | { faults: Faults }> {
  const unchosen: Faults = {
    ...(!draft.gender && { gender: i18n.t('account.signup.gender.required') }),
    ...(!draft.looking_for && { looking_for: i18n.t('account.signup.looking_for.required') }),
  };
  // The server would fill in a missing choice. Without a password it creates nothing, yet judges the rest.
  const withheld = Object.keys(unchosen).length > 0;
  const password = withheld ? '' : draft.password;
  try {
    return await api('POST /api/signup', {
      body: { ...draft, password, date_of_birth: toCalendarDate(draft.date_of_birth) },
    });
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== 'invalid_fields') throw error;
    const faults: Faults = { ...error.fields, ...unchosen };
    if (withheld && Array.from(draft.password).length >= PASSWORD_LENGTH.min) delete faults.password;
    return { faults };
  }
}
