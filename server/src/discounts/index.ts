import { WELCOME_OFFER } from '@kindling/shared/rules';
import { invalidFields } from '../base/refusal';
import type { Domain } from '../http/domain';
import { paymentCountry } from '../payments/country';
import { discountData } from './personal-data';
import { presentCode } from './presenter';
import { findCode } from './redeem';

export const discountsDomain: Domain = {
  name: 'discounts',
  personalData: discountData,
  routes(api) {
    api.member('GET /api/discountcode.php', async (ctx, { query }) => {
      const typed = query.welcome ? WELCOME_OFFER.code : query.code;
      if (!typed) throw invalidFields({ code: { fault: 'required' } });
      return presentCode(ctx, await findCode(ctx, typed, paymentCountry(ctx, query.country)));
    });
  },
};
