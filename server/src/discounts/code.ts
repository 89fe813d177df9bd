import { Refusal } from '../base/refusal';
import type { DiscountCodeRow } from './tables';

/** A discount code, with its terms for one member in one payment country. */
export type Code = Omit<DiscountCodeRow, 'id' | 'siteId' | 'occasion' | 'version' | 'createdAt'>;

type Cause =
  `code_${'not_found' | 'used' | 'first_purchase' | 'expired' | 'minimum' | 'disabled' | 'country' | 'currency' | 'method'}`;

export function refuseCode(cause: Cause): Refusal {
  return new Refusal(422, cause, { fields: { code: { fault: cause } } });
}
