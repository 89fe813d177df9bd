import type { Photo, User } from '@kindling/shared/contract';
import { ageOn } from '@kindling/shared/rules';
import type { SiteServices } from '../http/context';
import { mainPhotos, presentMainPhoto } from '../photos/presenter';
import { todayOn } from '../sites/site';
import type { LoggedInMember } from './logins';
import { conversationsLeft, type Member } from './member';

function userOf(ctx: SiteServices, member: Member, image: Photo | null): User {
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
      main_image: image,
    },
  };
}

export async function presentUser(ctx: SiteServices, member: Member): Promise<User> {
  const images = await mainPhotos(ctx.db, [member.id], member.id);
  return userOf(ctx, member, images.get(member.id) ?? null);
}

/** As `presentUser` without a query, for a request that has changed nothing. */
export function presentLoggedIn(ctx: SiteServices, member: LoggedInMember): User {
  return userOf(ctx, member, presentMainPhoto(member.photo, member.id));
}
