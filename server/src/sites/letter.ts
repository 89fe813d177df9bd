import type { Language } from '@kindling/shared/rules';
import { html, type Html } from '../base/html';
import { translate } from '../base/messages';
import { presentLogo } from './logos';
import { brandColours, type Site } from './site';

export interface LetterLink {
  label: string;
  /** It is completed with the site's stored origin. */
  path: string;
}

export interface LetterList {
  heading?: string;
  links: LetterLink[];
}

export interface Letter {
  to: string;
  language: Language;
  subject: string;
  paragraphs: string[];
  lists?: LetterList[];
  action?: LetterLink;
  footnote?: string;
  /** For every mail that is not strictly about the account or a payment. */
  unsubscribe?: { pagePath: string; oneClickPath: string };
  /** The same at every attempt, so that a receiver can drop a repeat. */
  key?: string;
}

const MUTED = 'color:#675775;font-size:14px';
const FOOTER_LINK = `display:inline-block;padding:8px;${MUTED}`;
const BUTTON =
  'display:inline-block;padding:14px 28px;border-radius:28px;font-weight:700;text-decoration:none';
const ROW =
  'display:block;margin:8px 0;padding:14px 16px;border-radius:14px;background:#FFF4D6;font-weight:600';

function footerLinks({ language, unsubscribe }: Letter): LetterLink[] {
  if (!unsubscribe) return [];
  return [
    { label: translate(language, 'mail.unsubscribe'), path: unsubscribe.pagePath },
    { label: translate(language, 'mail.settings'), path: '/notifications' },
  ];
}

export function letterText({ origin }: Site, letter: Letter, sender: string): string {
  const { paragraphs, lists = [], action, footnote } = letter;
  const write = ({ label, path }: LetterLink): string =>
    `${label.replace(/[^.]$/u, '$&:')}\n${origin}${path}`;
  return [
    ...paragraphs,
    ...lists.flatMap(({ heading, links }) => [heading, ...links.map(write)]),
    action && write(action),
    footnote,
    ...footerLinks(letter).map(write),
    sender,
  ]
    .filter(Boolean)
    .join('\n\n');
}

const LOGO = 'margin-right:8px;vertical-align:middle';
const PLATE = 'padding:8px 12px;border-radius:12px;background:#FFFFFF;color:#000000';
const LOGO_HEIGHT = 40;
const LOGO_ROOM = 280;

function letterhead(site: Site): Html {
  const { name } = site.settings;
  const logo = presentLogo(site);
  if (!logo) return html`${name}`;
  const width = Math.round(Math.min(LOGO_HEIGHT * logo.ratio, LOGO_ROOM));
  const source = site.origin + (logo.on_dark ?? logo.path);
  const needsPlate = logo.has_name && !logo.on_dark;
  const style = needsPlate ? `${LOGO};${PLATE}` : LOGO;
  const alt = logo.has_name ? name : '';
  const picture = html`<img src="${source}" width="${width}" alt="${alt}" style="${style}" />`;
  return logo.has_name ? picture : html`${picture}${name}`;
}

/** Styles are inline and only the logo is loaded, because mail apps drop style sheets and block pictures. */
export function letterHtml(site: Site, letter: Letter, sender: string): string {
  const { plum, primary } = brandColours(site);
  const { language, subject, paragraphs, lists = [], action, footnote } = letter;
  const button = `${BUTTON};background:${primary};color:${plum}`;
  const link = ({ label, path }: LetterLink, style: string): Html =>
    html`<a href="${site.origin + path}" style="${style}">${label}</a>`;
  const list = ({ heading, links }: LetterList): Html =>
    html`${heading && html`<h2 style="margin:24px 0 8px;font-size:18px">${heading}</h2>`}
    ${links.map((row) => link(row, `${ROW};color:${plum};text-decoration:none`))}`;
  const lines = (text: string): (Html | string)[] =>
    text.split(/(\n)/).map((part) => (part === '\n' ? html`<br />` : part));

  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light" />
        <title>${subject}</title>
      </head>
      <body style="margin:0;padding:16px;background:#FFFAF2;color:${plum}">
        <table
          role="presentation"
          align="center"
          width="520"
          cellpadding="0"
          cellspacing="0"
          style="width:100%;max-width:520px;table-layout:fixed;font:16px/1.5 system-ui,Arial,sans-serif;overflow-wrap:break-word"
        >
          <tr>
            <td
              style="padding:20px 24px;border-radius:20px 20px 0 0;background:${plum};color:#FFFFFF;font-size:22px;font-weight:800"
            >
              ${letterhead(site)}
            </td>
          </tr>
          <tr>
            <td style="padding:12px 24px;border-radius:0 0 20px 20px;background:#FFFFFF;color:${plum}">
              <h1 style="font-size:24px;line-height:1.2">${subject}</h1>
              ${paragraphs.map((paragraph) => html`<p>${lines(paragraph)}</p>`)} ${lists.map(list)}
              ${action && html`<p style="margin:20px 0">${link(action, button)}</p>`}
              ${footnote && html`<p style="${MUTED}">${footnote}</p>`}
            </td>
          </tr>
          <tr>
            <td align="center" style="padding:12px 16px;${MUTED}">
              ${footerLinks(letter).map((item) => html`${link(item, FOOTER_LINK)} `)}
              <p style="margin:4px 0">${sender}</p>
            </td>
          </tr>
        </table>
      </body>
    </html>`.markup;
}
