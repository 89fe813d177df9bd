import { eq } from 'drizzle-orm';
import { createLink } from '../accounts/links';
import { DAY } from '../base/clock';
import type { Job } from '../base/jobs';
import { MAIL_RETRIES } from '../base/mail';
import { translate, type MessageId, type MessageValues } from '../base/messages';
import type { Services } from '../base/services';
import { withMember } from '../notifications/recipient';
import { reports } from '../reports/tables';
import { sendLetter } from '../sites/mail';
import { withSite } from '../sites/site';
import { formatEnd } from './bars';
import { notices, sanctions, type StoredSanction } from './tables';

/** As long as the evidence is kept. */
const LINK_LIFETIME = 183 * DAY;

type Say = (id: MessageId, values?: MessageValues) => string;
type Compose = (sanction: StoredSanction, say: Say) => { subject: string; body: string[]; action: string };

/** It goes out whatever the member's switches say, as it is about their account. */
async function mailDecision(services: Services, id: number, compose: Compose): Promise<void> {
  const [sanction] = await services.db.select().from(sanctions).where(eq(sanctions.id, id));
  const ctx = sanction && (await withMember(services, sanction.profileId));
  if (!sanction || !ctx) return;
  const { account, profile } = ctx.member;
  const { language, email } = account;
  const until = sanction.endsAt ? formatEnd(ctx, language, sanction.endsAt) : '';
  const say: Say = (message, values) =>
    translate(language, message, { name: profile.name, site: ctx.site.settings.name, until, ...values });
  const { subject, body, action } = compose(sanction, say);
  const token = await createLink(ctx, {
    accountId: account.id,
    purpose: 'decisions',
    address: email,
    lifetime: LINK_LIFETIME,
  });
  await sendLetter(ctx, {
    to: email,
    language,
    subject,
    paragraphs: [say('mail.greeting'), ...body].filter(Boolean),
    action: { label: action, path: `/appeal?token=${token}` },
    footnote: say('mail.sanction.footnote'),
  });
}

export const sanctionMail: Job<{ sanction: number }> = {
  name: 'sanction-mail',
  retries: MAIL_RETRIES,
  run: (services, data) =>
    mailDecision(services, data.sanction, ({ kind, reason, note, removed }, say) => ({
      subject: say(`mail.sanction.subject.${kind}`),
      body: [
        say('mail.sanction.body'),
        say(`mail.sanction.reason.${reason}`),
        note,
        ...new Set(removed.map((content) => say(`mail.sanction.removed.${content.kind}`))),
        kind === 'removal' ? '' : say(`mail.sanction.effect.${kind}`),
      ],
      action: say('mail.sanction.action'),
    })),
};

export const reviewMail: Job<{ sanction: number; lifted: boolean }> = {
  name: 'sanction-review-mail',
  retries: MAIL_RETRIES,
  run: (services, { sanction, lifted }) =>
    mailDecision(services, sanction, ({ answer }, say) => {
      const outcome = lifted ? 'lifted' : 'upheld';
      return {
        subject: say(`mail.review.subject.${outcome}`),
        body: [say(`mail.review.body.${outcome}`), answer],
        action: say('mail.review.action'),
      };
    }),
};

/** It repeats nothing that was typed, because anyone can have it sent to any address. */
export const noticeMail: Job<{ report: number; about: 'receipt' | 'outcome' }> = {
  name: 'complaint-mail',
  retries: MAIL_RETRIES,
  async run(services, data) {
    const [found] = await services.db
      .select()
      .from(notices)
      .innerJoin(reports, eq(reports.id, notices.reportId))
      .where(eq(notices.reportId, data.report));
    if (!found?.notices.email) return;
    const { email, language } = found.notices;
    const ctx = await withSite(services, found.reports.siteId);
    const outcome = found.reports.status === 'upheld' ? 'upheld' : 'dismissed';
    const values = { reference: String(data.report), site: ctx.site.settings.name };
    await sendLetter(ctx, {
      to: email,
      language,
      subject: translate(language, `mail.complaint.subject.${data.about}`, values),
      paragraphs: [
        translate(language, `mail.complaint.body.${data.about === 'receipt' ? 'receipt' : outcome}`, values),
      ],
      key: `complaint-${data.report}-${data.about}`,
    });
  },
};
