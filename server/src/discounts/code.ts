import { Refusal } from '../base/refusal';

/** A discount code, with its terms for one member in one payment country. */
export interface Code {
  name: string;
  percentage: number;
  expiresAt: Date;
  /** In minor units, before the discount. */
  minimum: number;
  currency: string;
}

type Cause = 'code_not_found' | 'code_used' | 'code_first_purchase' | 'code_expired' | 'code_minimum';

export function refuseCode(cause: Cause): Refusal {
  return new Refusal(422, cause, { fields: { code: { fault: cause } } });
}
