import { z } from 'zod';
import type { Calls } from './call';

/** As `PushSubscription.toJSON()` gives it. */
export const pushSubscription = z.object({
  endpoint: z.string().min(1).max(2000).describe('An HTTPS address at Apple, Google, Microsoft or Mozilla.'),
  keys: z.object({ p256dh: z.string().max(200), auth: z.string().max(200) }),
});
export type PushSubscriptionData = z.infer<typeof pushSubscription>;

/** What a push holds once it is decrypted. It never has the text of a message. */
export interface PushedMessage {
  title: string;
  body: string;
  language: string;
  /** A notification replaces an earlier one with the same tag. */
  tag: string;
  /** The page that it opens. */
  path: string;
}

export const pushCalls = {
  'POST /api/push-subscriptions': {
    summary: 'Send push to this browser until it logs out. Also served as `POST /api/user.php?push=1`',
    body: pushSubscription,
  },
  'DELETE /api/push-subscriptions': { summary: 'Stop sending push to this browser' },
} satisfies Calls;
