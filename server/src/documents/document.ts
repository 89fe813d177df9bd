import {
  BOOT_ELEMENT_ID,
  cataloguePath,
  languageIn,
  PRERENDERED_ELEMENT_ID,
  ROOT_ELEMENT_ID,
  type Boot,
  type ReleaseDescriptor,
} from '@kindling/shared/manifest';
import type { Config } from '../base/config';
import { html, Html, scriptJson } from '../base/html';
import { baseOf } from '../releases/files';
import { writeLateScripts } from './late-scripts';

export interface DocumentParts {
  config: Config;
  boot: Boot;
  nonce: string;
  shell: ReleaseDescriptor;
  /** The remote that owns the route, if the shell does not. */
  remote: ReleaseDescriptor | undefined;
  theme: Html;
  installTags: Html;
  ribbons: Html[];
  prerendered: string | undefined;
  guard: Html;
  /** The title and the tags for search engines and link previews. */
  subject: Html;
}

/** The first use of `Intl` keeps a phone busy for a tenth of a second, which is free while scripts download. */
const WARM_UP = new Html(
  `Intl.NumberFormat.supportedLocalesOf('en');Intl.DateTimeFormat.supportedLocalesOf('en')`,
);

function scriptAttributes(release: ReleaseDescriptor, file: string, nonce: string): Html {
  return html`integrity="${release.files[file]?.integrity}" crossorigin="anonymous" nonce="${nonce}"`;
}

function preloads(release: ReleaseDescriptor, { config, boot, nonce }: DocumentParts): Html[] {
  const base = baseOf(config, release);
  const catalogue = cataloguePath(languageIn(release, boot.language));
  // prettier-ignore
  return [
    ...[release.entry, ...release.preload].map(
      (file) => html`<link rel="preload" as="script" href="${base + file}" ${scriptAttributes(release, file, nonce)} />`,
    ),
    html`<link rel="preload" as="fetch" href="${base + catalogue}" crossorigin="anonymous" />`,
  ];
}

/** A headline may wrap anew when its font comes. Most pages need no letter of the extended font. */
function fontPreloads({ config, shell }: DocumentParts): Html[] {
  const fonts = Object.keys(shell.files).filter((file) => file.endsWith('.woff2') && !file.includes('-ext-'));
  // prettier-ignore
  return fonts.map((file) => html`<link rel="preload" as="font" href="${baseOf(config, shell) + file}" crossorigin="anonymous" />`);
}

export function writeDocument(parts: DocumentParts): Html {
  const { config, boot, nonce, shell, remote, prerendered } = parts;
  const isWritten = prerendered !== undefined;
  const links = html`${preloads(shell, parts)}${remote && preloads(remote, parts)}`;
  // prettier-ignore
  const script = html`<script defer src="${baseOf(config, shell) + shell.entry}" ${scriptAttributes(shell, shell.entry, nonce)}></script>`;

  // prettier-ignore
  return html`<!doctype html>
<html lang="${boot.language}">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content" />
<meta property="csp-nonce" content="${nonce}" />
${parts.subject}
${parts.installTags}
${isWritten ? fontPreloads(parts) : links}
<style nonce="${nonce}">${parts.theme}</style>
</head>
<body>
${parts.ribbons}
${isWritten && html`<div id="${PRERENDERED_ELEMENT_ID}">${new Html(prerendered)}</div>`}
<div id="${ROOT_ELEMENT_ID}"${isWritten && html` hidden`}></div>
${parts.guard}
<script id="${BOOT_ELEMENT_ID}" type="application/json">${scriptJson(boot)}</script>
${isWritten ? writeLateScripts(html`${links}${script}`, nonce) : html`${script}<script nonce="${nonce}">${WARM_UP}</script>`}
</body>
</html>`;
}
