import { MINUTE } from '../base/clock';
import type { Domain } from '../http/domain';
import { allowanceOf } from './allowance';
import { dealDeck } from './deck';
import { swipeData } from './personal-data';
import { likeCard, passCard } from './swipe';

export const swipeDomain: Domain = {
  name: 'swipe',
  personalData: swipeData,
  routes(api) {
    api.member('GET /api/swipes', dealDeck);
    api.member('PUT /api/swipes/{id}', {
      // Faster than anyone can swipe, so that passes stay unlimited for a person.
      limit: { max: 600, window: MINUTE },
      async handle(tx, { params, body }) {
        let match = false;
        if (body.choice === 'like') match = await likeCard(tx, params.id);
        else await passCard(tx, params.id);
        return { match, ...(await allowanceOf(tx)) };
      },
    });
  },
};
