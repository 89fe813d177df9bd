import { html, Html } from '../base/html';
import { translate } from '../base/messages';
import { drawIcon } from '../documents/icon';
import type { SiteContext } from '../http/context';
import { brandColours } from '../sites/site';

const STYLES = `
  body {
    display: grid;
    place-items: center;
    min-height: 100dvh;
    margin: 0;
    background: var(--plum);
    color: #fff;
    font: 1rem/1.4 system-ui, sans-serif;
    text-align: center;
    overflow-wrap: anywhere;
  }
  main { max-width: 26rem; padding: 24px; }
  svg { width: 72px; }
  h1 { margin: 20px 0 8px; font-size: 2rem; font-weight: 800; letter-spacing: -0.03em; line-height: 1.1; }
  p { margin: 0 0 28px; color: #d9cce6; }
  a {
    display: inline-block;
    padding: 15px 32px;
    border-radius: 28px;
    background: var(--primary);
    color: var(--plum);
    font-weight: 700;
    text-decoration: none;
  }
  a:focus-visible { outline: 3px solid #fff; outline-offset: 3px; }
`;

/**
 * The service worker shows this at the address that could not be loaded, so a link to nothing is a retry.
 * It needs no other file, and is the same for every visitor with this language.
 */
export async function writeOfflinePage(ctx: SiteContext, nonce: string): Promise<Html> {
  const {
    site,
    visitor: { language },
  } = ctx;
  const { primary, plum } = brandColours(site);
  const { name } = site.settings;
  const title = translate(language, 'page.offline.title');
  const icon = await drawIcon(ctx);

  // prettier-ignore
  return html`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta name="robots" content="noindex" />
<title>${name} · ${title}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon.markup)}" />
<style nonce="${nonce}">:root{--primary:${primary};--plum:${plum}}${new Html(STYLES)}</style>
</head>
<body>
<main>
<div aria-hidden="true">${icon}</div>
<h1>${title}</h1>
<p>${translate(language, 'page.offline.text', { site: name })}</p>
<a href="">${translate(language, 'page.retry')}</a>
</main>
<script nonce="${nonce}">addEventListener('online', () => location.reload());</script>
</body>
</html>`;
}
