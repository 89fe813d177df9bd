import type { User } from '@kindling/shared/contract';
import { ageOn } from '@kindling/shared/rules';
import type { SiteServices } from '../http/context';
import { mainPhotos } from '../photos/presenter';
import { todayOn } from '../sites/site';
import { conversationsLeft, type Member } from './member';

export async function presentUser(ctx: SiteServices, member: Member): Promise<User> {
  const { id, account, profile } = member;
  return {
    email: account.email,
    status: account.status,
    credits: account.credits,
    paid_user: profile.premium,
    signup_date: account.createdAt.toISOString(),
    language: account.language,
    invisible: profile.invisible,
    privacy: profile.privacy,
    public_pages: profile.publicPages,
    hide_fictional: account.hideFictional,
    fictional_confirmed: account.fictionalConfirmedAt !== null,
    fictional_icon: ctx.site.settings.fictional_icon,
    notifications_disabled: account.notificationsDisabled,
    conversations_left: conversationsLeft(member),
    profile: {
      id,
      name: profile.name,
      age: ageOn(todayOn(ctx), profile.dateOfBirth),
      gender: profile.gender,
      looking_for: profile.lookingFor,
      country: profile.country,
      status: profile.status === 'active' ? 'active' : 'disabled',
      main_image: (await mainPhotos(ctx.db, [id], id)).get(id) ?? null,
    },
  };
}
