import type { APP_ICONS } from '@kindling/shared/manifest';
import sharp from 'sharp';
import { html, type Html } from '../base/html';
import { drawFlame, drawIcon, drawLogo } from '../documents/icon';
import type { SiteServices } from '../http/context';
import { mainLogoOf } from '../sites/logos';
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
async function onGround(ctx: SiteServices): Promise<Html> {
  return html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
    <rect width="100" height="100" fill="${brandColours(ctx.site).plum}" />
    <svg x="20" y="20" width="60" height="60">${await drawIcon(ctx)}</svg>
  </svg>`;
}

async function drawingFor(ctx: SiteServices, use: IconUse): Promise<Html> {
  if (use === 'maskable' || use === 'apple') return onGround(ctx);
  if (use !== 'badge') return drawIcon(ctx);
  const logo = ctx.site.logos.icon ?? mainLogoOf(ctx.site);
  const outline = logo ? await drawLogo(ctx, logo) : drawFlame('#FFFFFF');
  return html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">${outline}</svg>`;
}

/** A site whose settings change is a new object, and so gets new icons. */
const painted = new WeakMap<Site, Partial<Record<IconUse, Buffer>>>();

export async function paintIcon(ctx: SiteServices, use: IconUse): Promise<Buffer> {
  const { site } = ctx;
  const icons = painted.get(site) ?? {};
  painted.set(site, icons);
  icons[use] ??= await sharp(Buffer.from((await drawingFor(ctx, use)).markup))
    .resize(ICON_SIZES[use])
    .png()
    .toBuffer();
  return icons[use];
}
