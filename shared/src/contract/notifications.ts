import { z } from 'zod';
import { NOTIFICATION_CHANNELS, NOTIFICATION_TYPES } from '../rules';
import type { Calls } from './call';

const notificationType = z.enum(NOTIFICATION_TYPES);

export const notificationSwitches = z.record(
  notificationType,
  z.object({ email: z.boolean(), push: z.boolean() }),
);
export type NotificationSwitches = z.infer<typeof notificationSwitches>;

const withSwitches = z.object({ notifications: notificationSwitches });

export const notificationCalls = {
  'GET /api/notifications': {
    summary: 'Which notifications the member gets, by e-mail and by push',
    response: withSwitches,
  },
  'PUT /api/notifications/{type}/{channel}': {
    summary: 'Switch one type of notification on or off, for one channel',
    params: z.object({ type: notificationType, channel: z.enum(NOTIFICATION_CHANNELS) }),
    body: z.object({ enabled: z.boolean() }),
    response: withSwitches,
  },
  'POST /api/unsubscriptions': {
    summary: "Stop notification mail, with the token of a mail's unsubscribe link and no login",
    body: z.object({
      token: z.string().trim().max(200),
      types: z.array(notificationType).min(1).max(8).optional().describe('Left out, all of it stops.'),
    }),
  },
} satisfies Calls;
