import type { NotificationChannel, NotificationType } from '@kindling/shared/rules';
import type { MemberServices } from '../http/context';
import { unreadNotice } from './activity';
import type { Errand, Notice } from './notice';
import { offerNotice, profileNotice } from './reminders';
import { switchesOf } from './switches';
import { weeklyNotice } from './weekly';

const TYPES = {
  unread: 'unread_message_reminders',
  weekly: 'weekly_updates',
  profile: 'reminders',
  offer: 'reminders',
} as const;

function typeOf(errand: Errand): NotificationType {
  return errand.type === 'campaign' ? errand.campaign.type : TYPES[errand.type];
}

/** Nothing if the member has switched it off for this channel, or if there is nothing to tell any more. */
export async function errandNotice(
  ctx: MemberServices,
  errand: Errand,
  channel: NotificationChannel,
): Promise<Notice | undefined> {
  if (!(await switchesOf(ctx))[typeOf(errand)][channel]) return undefined;
  switch (errand.type) {
    case 'unread':
      return unreadNotice(ctx, errand.profiles);
    case 'weekly':
      return weeklyNotice(ctx);
    case 'profile':
      return profileNotice(ctx);
    case 'offer':
      return offerNotice(ctx);
    case 'campaign': {
      const { type, subject, paragraphs, action } = errand.campaign;
      return { types: [type], subject, paragraphs, action };
    }
  }
}
