import { createHash } from 'node:crypto';
import { FlameKindling } from 'lucide';
import { html, type Html } from '../base/html';
import type { SiteServices } from '../http/context';
import { isWide, logoKey, mainLogoOf, type Logo } from '../sites/logos';
import { brandColours, type Site } from '../sites/site';

/** On a grid of 24 by 24. */
export function drawFlame(colour: string): Html {
  return html`<g
    fill="none"
    stroke="${colour}"
    stroke-width="2.2"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    ${FlameKindling.map(([, { d }]) => html`<path d="${d}" />`)}
  </g>`;
}

/** A flame in a speech bubble. */
function drawBuiltInIcon(site: Site): Html {
  const { primary, plum } = brandColours(site);
  return html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36">
    <path d="M18 0a18 18 0 0 1 0 36H7a7 7 0 0 1-7-7V18A18 18 0 0 1 18 0" fill="${primary}" />
    <g transform="translate(6 6)">${drawFlame(plum)}</g>
  </svg>`;
}

/** Fills the drawing around it as far as its shape allows. */
export async function drawLogo({ storage }: SiteServices, logo: Logo): Promise<Html> {
  const picture = (await storage.get(logoKey(logo)))?.toString('base64');
  return html`<image href="data:image/png;base64,${picture}" width="100%" height="100%" />`;
}

/** The site's square mark. A wide logo is lettering, which needs a ground. */
export async function drawIcon(ctx: SiteServices): Promise<Html> {
  const { site } = ctx;
  const logo = site.logos.icon ?? mainLogoOf(site);
  if (!logo) return drawBuiltInIcon(site);
  const picture = await drawLogo(ctx, logo);
  const onGround = html`<rect
      width="36"
      height="36"
      rx="8"
      fill="${logo === site.logos.on_dark ? brandColours(site).plum : '#FFFFFF'}"
    />
    <svg x="2" y="2" width="32" height="32">${picture}</svg>`;
  return html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36">
    ${isWide(logo) ? onGround : picture}
  </svg>`;
}

/** Browsers keep icons for long, so a picture's address changes with the site's look. */
export function inLookOf({ logos, settings: { colors } }: Site, path: string): string {
  if (Object.keys({ ...logos, ...colors }).length === 0) return path;
  return `${path}?v=${createHash('sha256')
    .update(JSON.stringify([logos, colors]))
    .digest('hex')
    .slice(0, 8)}`;
}
