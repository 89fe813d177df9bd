import { FlameKindling } from 'lucide';
import { html, type Html } from '../base/html';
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

/** The site's mark: a flame in a speech bubble. */
export function drawIcon(site: Site): Html {
  const { primary, plum } = brandColours(site);
  return html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36">
    <path d="M18 0a18 18 0 0 1 0 36H7a7 7 0 0 1-7-7V18A18 18 0 0 1 18 0" fill="${primary}" />
    <g transform="translate(6 6)">${drawFlame(plum)}</g>
  </svg>`;
}
