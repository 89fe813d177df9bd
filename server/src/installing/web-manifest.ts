import { APP_ICONS } from '@kindling/shared/manifest';
import type { Language } from '@kindling/shared/rules';
import { html, type Html } from '../base/html';
import type { SiteContext } from '../http/context';
import { presentSettings } from '../sites/presenter';
import { brandColours, type Site } from '../sites/site';
import { ICON_SIZES, type IconUse } from './icons';

export const WEB_MANIFEST_PATH = '/manifest.webmanifest';

function describeIcon(use: IconUse, purpose: string): object {
  const size = ICON_SIZES[use];
  return { src: APP_ICONS[use], sizes: `${size}x${size}`, type: 'image/png', purpose };
}

export async function presentWebManifest(ctx: SiteContext): Promise<object> {
  const { name, description } = await presentSettings(ctx);
  const { plum } = brandColours(ctx.site);
  return {
    id: '/',
    name,
    short_name: name,
    description,
    lang: ctx.visitor.language,
    start_url: '/',
    scope: '/',
    display: 'standalone',
    theme_color: plum,
    background_color: plum,
    icons: [describeIcon('small', 'any'), describeIcon('large', 'any'), describeIcon('maskable', 'maskable')],
  };
}

/** What a document's head needs for the site to be installable. */
export function writeInstallTags(site: Site, language: Language): Html {
  return html`<link rel="manifest" href="${WEB_MANIFEST_PATH}?language=${language}" />
    <link rel="apple-touch-icon" href="${APP_ICONS.apple}" />
    <meta name="theme-color" content="${brandColours(site).plum}" />`;
}
