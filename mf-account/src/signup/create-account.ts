import type { Gender, SoughtGender, User } from '@kindling/shared/contract';
import { api, ApiError } from '@kindling/shared/http';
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
  try {
    return await api('POST /api/signup', {
      body: { gender: null, looking_for: null, ...draft, date_of_birth: toCalendarDate(draft.date_of_birth) },
    });
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== 'invalid_fields') throw error;
    return { faults: error.fields };
  }
}
