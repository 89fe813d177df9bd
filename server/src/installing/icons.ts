import type { APP_ICONS } from '@kindling/shared/manifest';
import sharp from 'sharp';
import { html, type Html } from '../base/html';
import { drawFlame, drawIcon } from '../documents/icon';
import { brandColours, type Site } from '../sites/site';

export type IconUse = keyof typeof APP_ICONS;

export const ICON_SIZES: Record<IconUse, number> = {
  small: 192,
  large: 512,
  maskable: 512,
  apple: 180,
  badge: 96,
};

/** The system cuts these to a shape of its own, which may be a circle of 80% of their width. */
function onGround(site: Site): Html {
  return html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
    <rect width="100" height="100" fill="${brandColours(site).plum}" />
    <svg x="20" y="20" width="60" height="60">${drawIcon(site)}</svg>
  </svg>`;
}

function drawingFor(site: Site, use: IconUse): Html {
  if (use === 'maskable' || use === 'apple') return onGround(site);
  if (use !== 'badge') return drawIcon(site);
  return html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">${drawFlame('#FFFFFF')}</svg>`;
}

/** A site whose settings change is a new object, and so gets new icons. */
const painted = new WeakMap<Site, Partial<Record<IconUse, Buffer>>>();

export async function paintIcon(site: Site, use: IconUse): Promise<Buffer> {
  const icons = painted.get(site) ?? {};
  painted.set(site, icons);
  icons[use] ??= await sharp(Buffer.from(drawingFor(site, use).markup))
    .resize(ICON_SIZES[use])
    .png()
    .toBuffer();
  return icons[use];
}
