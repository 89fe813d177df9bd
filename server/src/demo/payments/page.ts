import type { FastifyReply } from 'fastify';
import { html, Html } from '../../base/html';
import { randomToken } from '../../base/tokens';
import { sendPage } from '../../documents/policy';
import { GUIDE_PATH } from '../pages/paths';

export const PAYMENTS_PATH = '/demo/payments';

/** Sober on purpose: this page plays another company, not the site. */
const STYLES = new Html(`
  :root {
    color-scheme: light dark;
    --page: #f1f3f7; --surface: #fff; --text: #182033; --muted: #525c73; --line: #d9dee8; --accent: #2449c4;
  }
  @media (prefers-color-scheme: dark) {
    :root {
      --page: #0f1420; --surface: #1a2133; --text: #f1f4fb; --muted: #b0b9cf; --line: #343e57; --accent: #a3bbff;
    }
  }
  * { box-sizing: border-box; margin: 0; }
  body {
    display: grid; place-items: center; min-height: 100dvh; padding: 16px;
    background: var(--page); color: var(--text); font: 16px/1.4 system-ui, sans-serif; overflow-wrap: anywhere;
  }
  main {
    display: grid; gap: 20px; width: 100%; max-width: 440px; padding: 28px 24px 16px;
    background: var(--surface); border: 1px solid var(--line); border-radius: 20px;
  }
  header, form { display: grid; gap: 12px; }
  h1 { font-size: 28px; line-height: 1.1; }
  header p { color: var(--muted); }
  strong { color: var(--text); }
  dl {
    display: flex; justify-content: space-between; align-items: center; gap: 16px; padding: 16px;
    background: var(--page); border-radius: 14px;
  }
  dd { flex: none; font-size: 22px; font-weight: 700; }
  a, .button { display: grid; place-items: center; min-height: 44px; color: var(--accent); }
  .button {
    min-height: 52px; padding: 0 24px; border: 1.5px solid var(--accent); border-radius: 26px;
    background: none; font: inherit; font-weight: 700; text-decoration: none; cursor: pointer;
  }
  .primary { background: var(--accent); color: var(--surface); }
  form:has(.primary) { grid-template-columns: 1fr 1fr; }
  form .primary, form:has(.primary) :last-child { grid-column: 1 / -1; }
  form .button:not(.primary) { min-height: 48px; padding: 0 12px; font-size: 15px; line-height: 1.15; }
  h2 { font-size: 18px; }
  small { display: block; color: var(--muted); font-size: 14px; }
  nav { display: flex; flex-wrap: wrap; justify-content: space-evenly; column-gap: 16px; }
  ul { display: grid; gap: 8px; padding: 0; list-style: none; }
  li a {
    display: flex; justify-content: space-between; gap: 16px; padding: 12px 16px;
    background: var(--page); border-radius: 14px; text-decoration: none;
  }
  li b { flex: none; color: var(--text); }
  :focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
`);

interface Page {
  title: string;
  content: Html;
  /** An address on the buyer's own host, where their login is. */
  siteUrl?: string;
}

export function sendStandInPage(reply: FastifyReply, { title, content, siteUrl }: Page): FastifyReply {
  const origin = siteUrl ? new URL(siteUrl).origin : '';
  const nonce = randomToken();
  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${title} · Payment stand-in</title>
        <link rel="icon" href="/icon.svg" />
        <style nonce="${nonce}">
          ${STYLES}
        </style>
      </head>
      <body>
        <main>
          <header>
            <h1>${title}</h1>
            <p>This page is a local stand-in for the payment provider, so <strong>no money moves</strong>.</p>
          </header>
          ${content}
          <nav>
            <a href="${origin + PAYMENTS_PATH}">All test payments</a>
            <a href="${origin + GUIDE_PATH}">Back to the demo guide</a>
          </nav>
        </main>
      </body>
    </html>`;
  return sendPage(reply, page, { nonce });
}
