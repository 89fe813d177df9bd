import { eq } from 'drizzle-orm';
import type { Job } from '../base/jobs';
import { MAIL_RETRIES } from '../base/mail';
import { translate } from '../base/messages';
import { fictionalOn } from '../fictional/profiles';
import type { SiteServices } from '../http/context';
import { profiles } from '../members/tables';
import { labelledIn, type Campaign } from '../notifications/notice';
import { ONE_CLICK_PATH, UNSUBSCRIBE_PAGE } from '../notifications/unsubscribe';
import { staff } from '../office/tables';
import { letterHtml } from '../sites/letter';
import { senderLine, sendLetter, type Letter } from '../sites/mail';
import { withSite } from '../sites/site';
import { mailings, type MailingRow } from './tables';

/** Gives a function that labels each fictional profile that a text names. Staff cannot switch it off. */
async function labeller(ctx: SiteServices, { language }: MailingRow): Promise<(text: string) => string> {
  const rows = await ctx.db.select({ name: profiles.name }).from(profiles).where(fictionalOn(ctx));
  if (rows.length === 0) return (text) => text;
  const names = rows
    .flatMap(({ name }) => [name, name.toUpperCase()])
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
    .sort((one, other) => other.length - one.length);
  const named = new RegExp(`(?<![\\p{L}\\p{N}])(?:${names.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  return (text) =>
    text.replace(named, (name, at: number) => {
      const labelled = labelledIn(ctx.site, language, name);
      return text.startsWith(labelled, at) ? name : labelled;
    });
}

export async function campaignOf(ctx: SiteServices, mailing: MailingRow): Promise<Campaign> {
  const label = await labeller(ctx, mailing);
  return {
    id: mailing.id,
    type: mailing.type,
    subject: label(mailing.subject),
    paragraphs: label(mailing.text).split('\n\n'),
    action: { label: label(mailing.button), path: mailing.link },
  };
}

/** The mail as a member of this name gets it, but with unsubscribe links that belong to nobody. */
async function sampleOf(ctx: SiteServices, mailing: MailingRow, name: string): Promise<Omit<Letter, 'to'>> {
  const { subject, paragraphs, action } = await campaignOf(ctx, mailing);
  const { language } = mailing;
  return {
    language,
    subject,
    paragraphs: [translate(language, 'mail.greeting', { name }), ...paragraphs],
    action,
    unsubscribe: { pagePath: UNSUBSCRIBE_PAGE, oneClickPath: ONE_CLICK_PATH },
  };
}

export async function previewOf(ctx: SiteServices, mailing: MailingRow, name: string): Promise<string> {
  return letterHtml(ctx.site, { ...(await sampleOf(ctx, mailing, name)), to: '' }, await senderLine(ctx));
}

export const testMail: Job<{ mailing: number; staff: number }> = {
  name: 'mailing-test-mail',
  retries: MAIL_RETRIES,
  async run(services, data) {
    const [mailing] = await services.db.select().from(mailings).where(eq(mailings.id, data.mailing));
    const [reader] = await services.db.select().from(staff).where(eq(staff.id, data.staff));
    if (!mailing || !reader) return;
    const ctx = await withSite(services, mailing.siteId);
    const letter = await sampleOf(ctx, mailing, reader.name);
    await sendLetter(ctx, { ...letter, to: reader.email, subject: `[Test] ${letter.subject}` });
  },
};
