import {
  BOOT_ELEMENT_ID,
  cataloguePath,
  languageIn,
  PRERENDERED_ELEMENT_ID,
  ROOT_ELEMENT_ID,
  type Boot,
  type ReleaseDescriptor,
} from '@kindling/shared/manifest';
import { html, Html } from '../base/html';
import { baseOf } from '../releases/files';
import type { Site } from '../sites/site';

export interface DocumentParts {
  site: Site;
  boot: Boot;
  nonce: string;
  shell: ReleaseDescriptor;
  shellStyles: string;
  /** The remote that owns the route, if the shell does not. */
  remote: ReleaseDescriptor | undefined;
  prerendered: string | undefined;
  ribbons: Html[];
  indexable: boolean;
}

function scriptAttributes(release: ReleaseDescriptor, file: string, nonce: string): Html {
  return html`integrity="${release.files[file]?.integrity}" crossorigin="anonymous" nonce="${nonce}"`;
}

function preloads(release: ReleaseDescriptor, files: string[], { boot, nonce }: DocumentParts): Html[] {
  const base = baseOf(release);
  const catalogue = cataloguePath(languageIn(release, boot.language));
  return [
    ...files.map(
      (file) =>
        html`<link
          rel="preload"
          as="script"
          href="${base + file}"
          ${scriptAttributes(release, file, nonce)}
        />`,
    ),
    html`<link rel="preload" as="fetch" href="${base + catalogue}" crossorigin="anonymous" />`,
  ];
}

/** The shell's style sheet, in the site's colours. */
export function themeStyles({
  site,
  shell,
  shellStyles,
}: Pick<DocumentParts, 'site' | 'shell' | 'shellStyles'>): Html {
  // The colours are validated as hex codes, and the shell's styles are trusted as its scripts are.
  const colours = Object.entries(site.settings.colors).map(([name, colour]) => `--brand-${name}:${colour}`);
  return new Html(`${shellStyles.replaceAll('url("./', `url("${baseOf(shell)}`)}:root{${colours.join(';')}}`);
}

export function writeDocument(parts: DocumentParts): Html {
  const { boot, nonce, shell, remote, prerendered } = parts;
  const { index_title, description } = boot.settings;
  // No text inside may end the script element.
  const bootJson = new Html(JSON.stringify(boot).replaceAll('<', '\\u003c'));

  // prettier-ignore
  return html`<!doctype html>
<html lang="${boot.language}">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content" />
<meta property="csp-nonce" content="${nonce}" />
<title>${index_title}</title>
<meta name="description" content="${description}" />
${!parts.indexable && html`<meta name="robots" content="noindex" />`}
<link rel="icon" href="/icon.svg" type="image/svg+xml" />
<script defer src="${baseOf(shell) + shell.entry}" ${scriptAttributes(shell, shell.entry, nonce)}></script>
${preloads(shell, shell.preload, parts)}
${remote && preloads(remote, [remote.entry, ...remote.preload], parts)}
<style nonce="${nonce}">${themeStyles(parts)}</style>
</head>
<body>
${parts.ribbons}
${prerendered !== undefined && html`<div id="${PRERENDERED_ELEMENT_ID}">${new Html(prerendered)}</div>`}
<div id="${ROOT_ELEMENT_ID}"${prerendered !== undefined && html` hidden`}></div>
<script id="${BOOT_ELEMENT_ID}" type="application/json">${bootJson}</script>
</body>
</html>`;
}
