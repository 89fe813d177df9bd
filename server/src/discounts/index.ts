import { WELCOME_OFFER } from '@kindling/shared/rules';
import { invalidFields } from '../base/refusal';
import type { Domain } from '../http/domain';
import { bundlesIn } from '../payments/bundles';
import { paymentCountry } from '../payments/country';
import { countGuess } from './guesses';
import { discountData } from './personal-data';
import { presentCode } from './presenter';
import { findCode, requireTerms } from './redeem';

export const discountsDomain: Domain = {
  name: 'discounts',
  personalData: discountData,
  routes(api) {
    api.member('GET /api/discountcode.php', async (ctx, { query, request }) => {
      const typed = query.welcome ? WELCOME_OFFER.code : query.code;
      if (!typed) throw invalidFields({ code: { fault: 'required' } });
      await countGuess(ctx, request, typed);
      const country = paymentCountry(ctx, query.country);
      const code = await findCode(ctx, typed, country);
      if (query.bundle) {
        const bundle = (await bundlesIn(ctx, country)).find(({ id }) => id === query.bundle);
        if (!bundle) throw invalidFields({ bundle: { fault: 'bundle_unavailable' } });
        requireTerms(ctx, code, { bundle, method: query.method });
      }
      return presentCode(ctx, code);
    });
  },
};
