import { eq } from 'drizzle-orm';
import { only } from '../base/database';
import type { Job } from '../base/jobs';
import { MAIL_RETRIES } from '../base/mail';
import { translate } from '../base/messages';
import { profiles } from '../members/tables';
import { labelledName } from '../notifications/notice';
import { takesMail, withMember } from '../notifications/recipient';
import { sendLetter } from '../sites/mail';

/** It names no way back into the chat: this is a receipt, and must not be a lure. */
export const returnedCreditsMail: Job<{ account: number; profile: number; credits: number }> = {
  name: 'returned-credits-mail',
  retries: MAIL_RETRIES,
  async run(services, { account, profile, credits }) {
    const ctx = await withMember(services, account);
    if (!ctx || !takesMail(ctx.member)) return;
    const partner = only(await ctx.db.select().from(profiles).where(eq(profiles.id, profile)));
    const { email, language } = ctx.member.account;
    await sendLetter(ctx, {
      to: email,
      language,
      subject: translate(language, 'mail.returned.subject'),
      paragraphs: [
        translate(language, 'mail.greeting', { name: ctx.member.profile.name }),
        translate(language, 'mail.returned.body', { name: labelledName(ctx, partner), credits }),
      ],
    });
  },
};
