import { WELCOME_OFFER } from '@kindling/shared/rules';
import { eq } from 'drizzle-orm';
import { translate } from '../base/messages';
import { hasPurchased, offersOf } from '../discounts/offers';
import type { MemberServices } from '../http/context';
import { photos } from '../photos/tables';
import { servedCountry } from '../sites/visitor';
import type { Notice } from './notice';

const MINOR_UNITS = 100;

export async function profileNotice({ db, member }: MemberServices): Promise<Notice | undefined> {
  const { language } = member.account;
  const paragraphs = [];
  if ((await db.$count(photos, eq(photos.profileId, member.id))) === 0) {
    paragraphs.push(translate(language, 'notice.profile.photo'));
  }
  if (!member.profile.about) paragraphs.push(translate(language, 'notice.profile.about'));
  if (paragraphs.length === 0) return undefined;

  const subject = translate(language, 'notice.profile.subject');
  return {
    types: ['reminders'],
    subject,
    summary: paragraphs.join(' '),
    paragraphs,
    action: { label: subject, path: '/profile' },
  };
}

export async function offerNotice(ctx: MemberServices): Promise<Notice | undefined> {
  const { member, site, clock } = ctx;
  const offers = await offersOf(ctx, servedCountry(site, member.profile.country));
  const offer = offers.find(({ code }) => code === WELCOME_OFFER.code);
  if (!offer?.expiresAt || offer.expiresAt <= clock.now() || (await hasPurchased(ctx))) return undefined;

  const { language } = member.account;
  const locale = language === 'en' && member.profile.country !== 'US' ? 'en-GB' : language;
  const body = translate(language, 'notice.offer.body', {
    code: offer.code,
    percentage: offer.percentage,
    minimum: (offer.minimum / MINOR_UNITS).toLocaleString(locale, {
      style: 'currency',
      currency: offer.currency,
    }),
    end: offer.expiresAt.toLocaleString(locale, {
      day: 'numeric',
      month: 'long',
      hour: 'numeric',
      minute: '2-digit',
      timeZone: site.settings.time_zone,
      timeZoneName: 'short',
    }),
  });
  return {
    types: ['reminders'],
    subject: translate(language, 'notice.offer.subject'),
    summary: body,
    paragraphs: [body],
    action: { label: translate(language, 'notice.open.credits'), path: '/credits' },
  };
}
