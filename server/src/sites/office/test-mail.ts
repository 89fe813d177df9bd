import type { AnswerOf } from '@kindling/shared/contract';
import { z } from 'zod';
import { requireSound } from '../../base/refusal';
import type { SiteServices } from '../../http/context';
import { composeMail } from '../mail';

/** Sent at once and not by a job, so that the mail server's answer can be shown. */
export async function sendTestMail(
  ctx: SiteServices,
  to: string,
): Promise<AnswerOf<'POST /api/admin/sites/{site}/setup/test-mail'>> {
  requireSound({ to: !z.email().safeParse(to).success && 'Give an e-mail address.' });
  const mail = await composeMail(ctx, {
    to,
    language: 'en',
    subject: `A test mail from ${ctx.site.settings.name}`,
    paragraphs: [
      'This is how mail from your site looks to its members.',
      `If it landed among spam, check the SPF, DKIM and DMARC records of ${ctx.site.domain}.`,
    ],
    action: { label: 'Open the site', path: '/' },
  });
  return ctx.mailer.send(mail).then(
    () => ({ outcome: ctx.config.SMTP_URL ? 'sent' : 'kept', error: null }),
    (error: unknown) => ({ outcome: 'failed', error: (error as Error).message }),
  );
}
