import type { Failure } from '@kindling/shared/contract';
import type { Language } from '@kindling/shared/rules';
import type { FastifyReply } from 'fastify';
import { html, Html } from '../base/html';
import { translate } from '../base/messages';
import { randomToken } from '../base/tokens';
import { sendPage } from './policy';

const STYLES = new Html(`
  :root { color-scheme: light dark; background: light-dark(#fffaf2, #170a24); color: light-dark(#2a1240, #fbf5ff); }
  main { max-width: 420px; margin: 25vh auto 0; padding: 16px; font: 1rem/1.4 system-ui, sans-serif; text-align: center; }
  h1 { font-size: 1.375rem; }
  a { display: inline-block; padding: 12px; color: inherit; font-weight: 700; }
`);

/** For a person who opened an address that the server could not answer. It needs no release and no database. */
export function sendErrorPage(reply: FastifyReply, { message }: Failure, language: Language): void {
  const nonce = randomToken();
  const page = html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${message}</title>
        <link rel="icon" href="data:," />
        <style nonce="${nonce}">
          ${STYLES}
        </style>
      </head>
      <body>
        <main>
          <h1>${message}</h1>
          <p>${translate(language, 'page.status', { status: String(reply.statusCode) })}</p>
          <a href="/">${translate(language, 'page.home')}</a>
        </main>
      </body>
    </html>`;
  sendPage(reply, page, { nonce });
}
