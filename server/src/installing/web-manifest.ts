import { APP_ICONS } from '@kindling/shared/manifest';
import type { Language } from '@kindling/shared/rules';
import { html, type Html } from '../base/html';
import { inLookOf } from '../documents/icon';
import type { SiteContext } from '../http/context';
import { presentLogo } from '../sites/logos';
import { presentSettings } from '../sites/presenter';
import { brandColours, type Site } from '../sites/site';
import { ICON_SIZES, type IconUse } from './icons';

export const WEB_MANIFEST_PATH = '/manifest.webmanifest';

function describeIcon(site: Site, use: IconUse, purpose: string): object {
  const size = ICON_SIZES[use];
  return { src: inLookOf(site, APP_ICONS[use]), sizes: `${size}x${size}`, type: 'image/png', purpose };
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
    icons: [
      describeIcon(ctx.site, 'small', 'any'),
      describeIcon(ctx.site, 'large', 'any'),
      describeIcon(ctx.site, 'maskable', 'maskable'),
    ],
  };
}

/** What a document's head needs for the site to have an icon and be installable. */
export function writeInstallTags(site: Site, language: Language): Html {
  const [icon, type] = presentLogo(site) ? [APP_ICONS.small, 'image/png'] : ['/icon.svg', 'image/svg+xml'];
  return html`<link rel="icon" href="${inLookOf(site, icon)}" type="${type}" />
    <link rel="manifest" href="${WEB_MANIFEST_PATH}?language=${language}" />
    <link rel="apple-touch-icon" href="${inLookOf(site, APP_ICONS.apple)}" />
    <meta name="theme-color" content="${brandColours(site).plum}" />`;
}
