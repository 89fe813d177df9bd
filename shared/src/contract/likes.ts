import { z } from 'zod';
import { byId, numeric, type Calls } from './call';
import { likeAutomatic, profileSummary } from './members';

export const liker = profileSummary.extend({ like_new: z.boolean(), like_automatic: likeAutomatic });
export type Liker = z.infer<typeof liker>;

export const likeCalls = {
  'GET /api/likes.php': {
    summary: 'The likes that the member sent and received',
    query: z.object({ page: numeric.min(1).max(10_000).default(1) }),
    response: z.object({
      profiles: z.array(profileSummary).describe('Those the member likes, the latest first.'),
      liked_by: z.array(liker).describe('Those who like the member, new likes first.'),
      matches: z.array(liker),
      has_more: z
        .array(z.enum(['profiles', 'liked_by', 'matches']))
        .describe('The lists that have a next page.'),
      new_likes: z.number(),
    }),
  },
  'GET /api/auto-like.php': {
    summary: 'The newest real like that is unseen; else, at most once a day, a new automatic one; else 204',
    response: liker.optional(),
  },
  'PUT /api/likes/{id}': {
    summary: 'Like a member',
    params: byId,
    response: z.object({ match: z.boolean() }),
  },
  'DELETE /api/likes/{id}': { summary: 'Take a like back', params: byId },
  'PUT /api/likes/{id}/seen': { summary: "Clear the new mark of this member's like", params: byId },
} satisfies Calls;
