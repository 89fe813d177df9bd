import { createAvatar } from '@dicebear/core';
import * as notionists from '@dicebear/notionists';
import { CLOTH, GROUNDS, HAIR, SKIN, type Portrait } from './portrait';

const INK = '#24102F';

/** Both are 3:4, in the coordinates of the artwork. */
const CROPS = {
  half: { x: 297, y: 200, width: 1150, height: 1533 },
  close: { x: 372, y: 215, width: 990, height: 1320 },
};

const PATTERNS = {
  halo: '<circle cx="872" cy="760" r="510"/>',
  arch: '<path d="M392 1733V760a480 480 0 0 1 960 0v973z"/>',
  bubbles: '<circle cx="1300" cy="440" r="410"/><circle cx="330" cy="1250" r="480"/>',
};

/** Hair behind the head, where haircuts leave a gap. */
const PARTING = '<ellipse cx="925" cy="545" rx="115" ry="80"/>';
const TEMPLE = '<circle cx="1090" cy="560" r="30"/>';

/** The artwork's groups, from back to front. They have no names of their own. */
const LAYERS = ['base', 'body', 'hair', 'lips', 'beard', 'nose', 'eyes', 'glasses', 'brows'] as const;
const LAYER_START =
  /(?=<g transform="translate\((?:531 487|178 1057|266 207|791 871|653 805|901 668|610 680|774 657)\)">)/;

function drawLayers({ body, haircut, lips, brows, nose, glasses, beard }: Portrait): string[] {
  const svg = createAvatar(notionists, {
    body: [`variant${body}`],
    hair: [`variant${haircut}`],
    lips: [`variant${lips}`],
    brows: [`variant${brows}`],
    nose: [`variant${nose}`],
    eyes: ['variant05'],
    glasses: glasses ? [`variant${glasses}`] : [],
    beard: beard ? [`variant${beard}`] : [],
    glassesProbability: 100,
    beardProbability: 100,
    gestureProbability: 0,
    bodyIconProbability: 0,
    clip: false,
  }).toString();
  return svg.slice(0, svg.lastIndexOf('</svg>')).split(LAYER_START).slice(1);
}

/** The artwork is black and white, so each layer gets its own two colours. */
function drawPerson(portrait: Portrait): string {
  const skin = SKIN[portrait.skin];
  const hair = HAIR[portrait.hair];
  const blacks: Partial<Record<string, string>> = { hair, beard: hair };
  const whites: Partial<Record<string, string>> = {
    base: skin,
    nose: skin,
    hair: skin,
    beard: skin,
    body: CLOTH[portrait.cloth],
  };
  const drawn = drawLayers(portrait);
  const layers = LAYERS.map((name, index) =>
    drawn[index]
      ?.replaceAll('"#000"', `"${blacks[name] ?? INK}"`)
      .replaceAll('"#fff"', `"${whites[name] ?? '#fff'}"`),
  );
  return `<g fill="${hair}">${PARTING}${portrait.haircut === '22' ? TEMPLE : ''}</g>${layers.join('')}`;
}

/** Gives a whole SVG document. */
export function drawPortrait(portrait: Portrait): string {
  const { x, y, width, height } = CROPS[portrait.crop];
  const { from, to } = GROUNDS[portrait.ground];
  const person = drawPerson(portrait);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${x} ${y} ${width} ${height}" fill="none">`,
    `<linearGradient id="ground" x2="1" y2="1"><stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/></linearGradient>`,
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="url(#ground)"/>`,
    `<g fill="#fff" fill-opacity=".2">${PATTERNS[portrait.pattern]}</g>`,
    portrait.mirrored ? `<g transform="matrix(-1 0 0 1 ${2 * x + width} 0)">${person}</g>` : person,
    '</svg>',
  ].join('');
}
