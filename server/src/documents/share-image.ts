import sharp from 'sharp';
import { html, type Html } from '../base/html';
import type { SiteServices } from '../http/context';
import { isWide } from '../sites/logos';
import { brandColours, type Site } from '../sites/site';
import { drawIcon, drawLogo } from './icon';

export const SHARE_IMAGE = { path: '/share.png', width: 1200, height: 630 } as const;

const SPARK =
  'M12 0c1.3 8.7 3.3 10.7 12 12-8.7 1.3-10.7 3.3-12 12-1.3-8.7-3.3-10.7-12-12C8.7 10.7 10.7 8.7 12 0';

/** Drawing takes a while, and a site keeps its colours. */
const drawn = new WeakMap<Site, Promise<Buffer>>();

async function drawCentre(ctx: SiteServices): Promise<Html> {
  const { on_dark, logo = on_dark } = ctx.site.logos;
  if (!logo || !isWide(logo))
    return html`<svg x="440" y="155" width="320" height="320">${await drawIcon(ctx)}</svg>`;
  return html`${!on_dark && html`<rect x="380" y="245" width="440" height="140" rx="40" fill="#fff" />`}
    <svg x="405" y="265" width="390" height="100">${await drawLogo(ctx, on_dark ?? logo)}</svg>`;
}

/** The site's mark between two speech bubbles. It has no text, since a server may have no fonts. */
async function draw(ctx: SiteServices): Promise<Buffer> {
  const { primary, secondary, plum, glow } = brandColours(ctx.site);
  const dots = [55, 100, 145].map((x) => html`<circle cx="${x}" cy="50" r="11" fill="${plum}" />`);
  const bubble = 'M50 0h100a50 50 0 0 1 0 100H12a12 12 0 0 1-12-12V50A50 50 0 0 1 50 0';
  // prettier-ignore
  const picture = html`<svg xmlns="http://www.w3.org/2000/svg" width="${SHARE_IMAGE.width}" height="${SHARE_IMAGE.height}">
    <radialGradient id="glow" r="0.7"><stop stop-color="${glow}" /><stop offset="1" stop-color="${plum}" /></radialGradient>
    <rect width="100%" height="100%" fill="url(#glow)" />
    ${await drawCentre(ctx)}
    <g transform="translate(360 140) scale(-1 1) rotate(5)"><path d="${bubble}" fill="#fff" />${dots}</g>
    <g transform="translate(840 380) rotate(5)"><path d="${bubble}" fill="${secondary}" />${dots}</g>
    <path d="${SPARK}" transform="translate(820 120) scale(3.5)" fill="${primary}" />
    <path d="${SPARK}" transform="translate(925 85) scale(1.6)" fill="${secondary}" />
    <path d="${SPARK}" transform="translate(290 440) scale(2.2)" fill="${primary}" />
  </svg>`;
  return sharp(Buffer.from(picture.markup)).png().toBuffer();
}

export function shareImageOf(ctx: SiteServices): Promise<Buffer> {
  const image = drawn.get(ctx.site) ?? draw(ctx);
  drawn.set(ctx.site, image);
  return image;
}
