import { WELCOME_OFFER } from '@kindling/shared/rules';
import { HOUR } from '../base/clock';
import { invalidFields } from '../base/refusal';
import type { Domain } from '../http/domain';
import { enforceLimit, type Limit } from '../http/rate-limit';
import { bundlesIn } from '../payments/bundles';
import { paymentCountry } from '../payments/country';
import { isOffer } from './offers';
import { discountData } from './personal-data';
import { presentCode } from './presenter';
import { findCode, requireTerms } from './redeem';

/** Keeps a member from trying codes until one fits. */
const GUESSES: Limit = { max: 120, window: HOUR };

export const discountsDomain: Domain = {
  name: 'discounts',
  personalData: discountData,
  routes(api) {
    api.member('GET /api/discountcode.php', async (ctx, { query, request }) => {
      const typed = query.welcome ? WELCOME_OFFER.code : query.code;
      if (!typed) throw invalidFields({ code: { fault: 'required' } });
      if (!isOffer(typed)) await enforceLimit(ctx, 'typed code', GUESSES, request, String(ctx.member.id));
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
