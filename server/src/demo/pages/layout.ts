import { SHELL } from '@kindling/shared/manifest';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { html, type Html } from '../../base/html';
import { randomToken } from '../../base/tokens';
import { sendPage } from '../../documents/policy';
import { ReleaseTexts } from '../../documents/release-texts';
import { sourcesOf, themeStyles } from '../../documents/theme';
import { slotOn } from '../../releases/deployment';
import type { Site } from '../../sites/site';
import { GUIDE_PATH, MAILBOX_PATH } from './paths';
import { STYLES } from './styles';

const TABS = { Guide: GUIDE_PATH, Mailbox: MAILBOX_PATH };

export interface Page {
  title: string;
  tab?: keyof typeof TABS;
  main: Html;
}

export type PageSender = (reply: FastifyReply, site: Site, page: Page) => Promise<FastifyReply>;

function writePage(site: Site, { title, tab, main }: Page, theme: Html | undefined, nonce: string): Html {
  const tabs = Object.entries(TABS).map(
    ([label, path]) => html`<a href="${path}" ${label === tab && html`aria-current="page"`}>${label}</a>`,
  );
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${title} · ${site.settings.name}</title>
        <link rel="icon" href="/icon.svg" />
        <style nonce="${nonce}">
          ${[theme, STYLES]}
        </style>
      </head>
      <body>
        <header class="bar">
          <div>
            <a class="logo" href="/"
              ><img src="/icon.svg" alt="" width="32" height="32" />${site.settings.name}</a
            >
            <nav aria-label="Demo">${tabs}</nav>
          </div>
        </header>
        ${main}
      </body>
    </html>`;
}

/** Gives the function that sends a page of the demo, in the theme of the live shell. */
export function pageSender(app: FastifyInstance): PageSender {
  const texts = new ReleaseTexts(app.services.storage);

  return async (reply, site, page) => {
    const ctx = { ...app.services, site };
    const registry = await app.registry();
    const shell = registry.find(SHELL, slotOn(registry.deploymentOf(SHELL), site.domain).live);
    const theme = shell && (await themeStyles(ctx, texts, shell));
    const nonce = randomToken();
    return sendPage(reply, writePage(site, page, theme, nonce), { nonce, sources: sourcesOf(ctx) });
  };
}
