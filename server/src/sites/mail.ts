import type { Language } from '@kindling/shared/rules';
import { html } from '../base/html';
import type { SiteServices } from '../http/context';
import { brandColours } from './site';

export interface Letter {
  to: string;
  language: Language;
  subject: string;
  paragraphs: string[];
  /** Its path is completed with the site's stored origin. */
  action?: { label: string; path: string };
  footnote?: string;
}

/** Sends a mail in the site's name and colours, as HTML and as text. */
export async function sendLetter({ site, mailer }: SiteServices, letter: Letter): Promise<void> {
  const { name, mail_name } = site.settings;
  const { plum, primary } = brandColours(site);
  const { to, language, subject, paragraphs, action, footnote } = letter;
  const link = site.origin + (action?.path ?? '');
  const button = `display:inline-block;padding:14px 28px;border-radius:28px;font-weight:700;text-decoration:none`;

  const page = html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${subject}</title>
      </head>
      <body style="margin:0;padding:16px;background:#FFFAF2;color:${plum};font:16px/1.5 system-ui,sans-serif">
        <div style="max-width:520px;margin:0 auto;border-radius:20px;overflow:hidden;background:#FFFFFF">
          <div style="padding:20px 28px;background:${plum};color:#FFFFFF;font-size:22px;font-weight:800">
            ${name}
          </div>
          <div style="padding:12px 28px 20px">
            <h1 style="font-size:24px;line-height:1.2">${subject}</h1>
            ${paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}
            ${action && html`<p><a href="${link}" style="${button};background:${primary};color:${plum}">${action.label}</a></p>`}
            <p style="color:#675775;font-size:14px">${footnote}</p>
          </div>
        </div>
      </body>
    </html>`;

  await mailer.send({
    from: { name: mail_name || name, address: `no-reply@${site.domain}` },
    to,
    subject,
    text: [...paragraphs, action && `${action.label}:\n${link}`, footnote, name].filter(Boolean).join('\n\n'),
    html: page.markup,
  });
}
