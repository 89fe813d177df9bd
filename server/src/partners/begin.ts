import type { Lead } from '@kindling/shared/contract';
import { languageOf } from '@kindling/shared/rules';
import { eq, lte } from 'drizzle-orm';
import { checkEmail, normaliseEmail } from '../accounts/field-rules';
import { checkEmailFree } from '../accounts/sign-up';
import { DAY, fromNow } from '../base/clock';
import type { Job } from '../base/jobs';
import { translate } from '../base/messages';
import { Refusal, requireValid } from '../base/refusal';
import { hashToken, randomToken } from '../base/tokens';
import { isInviteOnly } from '../sites/admission';
import { sendLetter } from '../sites/mail';
import { withSite } from '../sites/site';
import type { PartnerContext } from './keys';
import { LEAD_DAYS } from './leads';
import { leads } from './tables';

export const leadMail: Job<{ lead: number }> = {
  name: 'lead-mail',
  retries: 14,
  async run(services, data) {
    const token = randomToken();
    const [lead] = await services.db
      .update(leads)
      .set({ tokenHash: hashToken(token) })
      .where(eq(leads.id, data.lead))
      .returning();
    if (!lead) return;

    const ctx = await withSite(services, lead.siteId);
    const { language } = lead;
    const values = { site: ctx.site.settings.name, days: LEAD_DAYS };
    await sendLetter(ctx, {
      to: lead.email,
      language,
      subject: translate(language, 'mail.lead.subject'),
      paragraphs: [translate(language, 'mail.lead.body', values)],
      action: { label: translate(language, 'mail.lead.subject'), path: `/complete-signup?token=${token}` },
      footnote: translate(language, 'mail.lead.footnote', values),
    });
  },
};

/** Ends alike for a new address, a member's and one that waits already: a partner must not learn who is here. */
export async function beginSignUp(
  tx: PartnerContext,
  { email: typed, language, ...tracked }: Lead,
): Promise<void> {
  if (isInviteOnly(tx.site)) throw new Refusal(403, 'signups_closed');
  const email = normaliseEmail(typed);
  requireValid({ email: checkEmail(email) });
  if (await checkEmailFree(tx, email)) return;

  const given = Object.entries(tracked).filter(([, value]) => value);
  const details = {
    language: languageOf(language) ?? tx.visitor.language,
    source: { ...Object.fromEntries(given), network: tx.network.code },
    tokenHash: null,
    expiresAt: fromNow(tx.clock, LEAD_DAYS * DAY),
  };
  const [lead] = await tx.db
    .insert(leads)
    .values({ ...details, siteId: tx.site.id, email })
    .onConflictDoUpdate({
      target: [leads.siteId, leads.email],
      set: details,
      setWhere: lte(leads.expiresAt, tx.clock.now()),
    })
    .returning({ id: leads.id });
  if (lead) await tx.jobs.enqueue(tx.db, leadMail, { lead: lead.id });
}
