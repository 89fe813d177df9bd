import { z } from 'zod';
import { INTERESTS } from '../rules';
import { byId, timestamp, type Calls } from './call';
import { profileSummary } from './members';

export const swipeCard = profileSummary.extend({ interests: z.array(z.enum(INTERESTS)) });
export type SwipeCard = z.infer<typeof swipeCard>;

export const swipeChoice = z.enum(['like', 'pass']);
export type SwipeChoice = z.infer<typeof swipeChoice>;

export const swipeAllowance = z.object({
  likes_left: z.number(),
  renews_at: timestamp.describe("The next midnight in the site's time zone."),
});
export type SwipeAllowance = z.infer<typeof swipeAllowance>;

export const swipeCalls = {
  'GET /api/swipes': {
    summary: 'The next cards of the swipe game',
    response: swipeAllowance.extend({
      cards: z.array(swipeCard),
      obstacle: z.enum(['self_invisible', 'under_review']).nullable().describe('Why the member cannot play.'),
    }),
  },
  'PUT /api/swipes/{id}': {
    summary: "Like or pass a member's card",
    params: byId,
    body: z.object({ choice: swipeChoice }),
    response: swipeAllowance.extend({ match: z.boolean() }),
  },
} satisfies Calls;
