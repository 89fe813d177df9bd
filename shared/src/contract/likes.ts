import { z } from 'zod';
import { byId, type Calls } from './call';
import { profileSummary } from './members';

export const liker = profileSummary.extend({ like_new: z.boolean() });
export type Liker = z.infer<typeof liker>;

export const likeCalls = {
  'GET /api/likes.php': {
    summary: 'The likes that the member sent and received',
    response: z.object({
      profiles: z.array(profileSummary).describe('Those the member likes, the latest first.'),
      liked_by: z.array(liker).describe('Those who like the member, new likes first.'),
      matches: z.array(profileSummary),
      new_likes: z.number(),
    }),
  },
  'PUT /api/likes/{id}': {
    summary: 'Like a member',
    params: byId,
    response: z.object({ match: z.boolean() }),
  },
  'DELETE /api/likes/{id}': { summary: 'Take a like back', params: byId },
  'PUT /api/likes/{id}/seen': { summary: "Clear the new mark of this member's like", params: byId },
} satisfies Calls;
