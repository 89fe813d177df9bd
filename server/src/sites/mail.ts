import { MailRefused, type Mail } from '../base/mail';
import { presentCompany } from '../companies/company';
import type { SiteServices } from '../http/context';
import { stopMail } from '../notifications/stops';
import { letterHtml, letterText, type Letter } from './letter';
import { presentSupport } from './support';

export type { Letter };

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export async function senderLine(ctx: SiteServices): Promise<string> {
  const { name, address, city } = await presentCompany(ctx);
  const parts = [ctx.site.settings.name, name, address, address.includes(city) ? '' : city];
  return [...new Set(parts.map(oneLine))].filter(Boolean).join(' · ');
}

export async function composeMail(ctx: SiteServices, letter: Letter): Promise<Mail> {
  const { site } = ctx;
  const { to, unsubscribe, key } = letter;
  const sender = await senderLine(ctx);
  return {
    from: {
      name: oneLine(site.settings.mail_name || site.settings.name),
      address: `no-reply@${site.domain}`,
    },
    replyTo: presentSupport(site).support_email,
    to,
    subject: oneLine(letter.subject),
    text: letterText(site, letter, sender),
    html: letterHtml(site, letter, sender),
    ...(key && { messageId: `<${key}@${site.domain}>` }),
    ...(unsubscribe && { unsubscribeUrl: site.origin + unsubscribe.oneClickPath }),
  };
}

/**
 * Sends a mail in the site's name and colours, as HTML and as text. It throws only where another
 * attempt may help, so call it last in a job that sends this one mail and has `MAIL_RETRIES`.
 */
export async function sendLetter(ctx: SiteServices, letter: Letter): Promise<void> {
  const mail = await composeMail(ctx, letter);
  try {
    await ctx.mailer.send(mail);
  } catch (err) {
    if (!(err instanceof MailRefused)) throw err;
    ctx.log.warn({ err }, 'A mail was refused for good.');
    if (err.isBounce) await stopMail(ctx, letter.to, 'bounce');
  }
}
