import type { BuiltInGif } from '@kindling/shared/rules';

export const ARTWORK_SIZE = { width: 240, height: 180 };

const INK = '#2a1240';
const GOLD = '#ffc531';
const CORAL = '#ff6b6b';
const TEAL = '#2dd4c4';

/** Each is a class, and the keyframes of that name. Standing still, every drawing is complete. */
const MOVES = {
  bob: '50%{transform:translateY(-8px)}',
  beat: '15%,45%{transform:scale(1.16)}30%,70%{transform:none}',
  rock: '25%,75%{transform:rotate(-9deg)}50%{transform:rotate(9deg)}',
  wave: '25%,75%{transform:rotate(24deg)}50%{transform:rotate(-12deg)}',
  blink: '40%,70%{transform:scaleY(.15)}30%,80%{transform:none}',
  glint: '50%{transform:scale(.2);opacity:.2}',
  rise: '0%{transform:translateY(22px);opacity:0}40%{opacity:1}100%{transform:translateY(-22px);opacity:0}',
  fall: '0%{transform:translateY(-50px);opacity:0}20%,80%{opacity:1}100%{transform:translateY(50px) rotate(200deg);opacity:0}',
  left: '40%,55%{transform:translateX(9px) rotate(10deg)}',
  right: '40%,55%{transform:translateX(-9px) rotate(-10deg)}',
};

function moving(move: keyof typeof MOVES, shapes: string, delay = 0): string {
  return `<g class="${move}" style="animation-delay:-${delay}s">${shapes}</g>`;
}

function at(x: number, y: number, scale: number, shapes: string): string {
  return `<g transform="translate(${x} ${y}) scale(${scale})">${shapes}</g>`;
}

const filled = (d: string, fill: string): string => `<path d="${d}" fill="${fill}"/>`;
const line = (d: string): string => filled(d, 'none');
const flat = (shapes: string): string => `<g stroke="none">${shapes}</g>`;
const eye = (x: number): string => flat(`<ellipse cx="${x}" cy="-8" rx="5" ry="8" fill="${INK}"/>`);
const face = (features: string): string => `<circle r="52" fill="${GOLD}"/>${features}`;
const star = (fill: string): string => flat(filled('M0-12Q2-2 12 0 2 2 0 12-2 2-12 0-2-2 0-12Z', fill));

const HEART = filled('M0 42C-70-4-34-62 0-24 34-62 70-4 0 42Z', CORAL);
const SMILE = line('M-20 16Q0 36 20 16');
const GRIN =
  filled('M-26 10H26A26 26 0 0 1-26 10Z', INK) + flat(filled('M-13 30Q0 16 13 30 0 38-13 30Z', CORAL));
const HAPPY_EYES = line('M-29-8Q-19-22-9-8M9-8Q19-22 29-8');
const CHEEKS = flat(
  [-32, 32].map((x) => `<ellipse cx="${x}" cy="10" rx="11" ry="8" fill="${CORAL}"/>`).join(''),
);
const TEAR = filled('M0-12C14 6 8 13 0 13S-14 6 0-12Z', TEAL);
const HAND = filled(
  'M-16 4V-22a5 5 0 0 1 10 0V-28a5 5 0 0 1 10 0V-26a5 5 0 0 1 10 0V-18a5 5 0 0 1 10 0V8C24 32-6 36-16 20L-28 2C-30-6-22-8-16 4Z',
  GOLD,
);
const GLASS =
  filled('M-19-56H19C26-14 16 6 0 6S-26-14-19-56Z', '#fff') +
  filled('M-21-32H21C21-8 12 6 0 6S-21-8-21-32Z', GOLD) +
  line('M0 6V50M-16 52H16');

function confetti(): string {
  const pieces = [22, 48, 70, 168, 194, 218, 34, 204].map((x, index) => {
    const piece = flat(
      `<rect width="9" height="15" rx="3" fill="${[CORAL, TEAL, GOLD][index % 3] ?? GOLD}"/>`,
    );
    return at(x, 24 + ((index * 47) % 120), 1, moving('fall', piece, index * 0.23));
  });
  return pieces.join('');
}

const DRAWINGS: Record<BuiltInGif, { ground: string; shapes: string[] }> = {
  hello: {
    ground: '#d5f6f1',
    shapes: [
      at(96, 94, 1, moving('bob', face(eye(-18) + eye(18) + SMILE))),
      at(190, 86, 1, moving('wave', HAND)),
    ],
  },
  love: {
    ground: '#ffe3e0',
    shapes: [
      at(120, 94, 1.2, moving('beat', HEART)),
      at(36, 60, 0.3, moving('rise', HEART)),
      at(204, 120, 0.35, moving('rise', HEART, 0.8)),
    ],
  },
  laugh: {
    ground: '#ece2fb',
    shapes: [
      at(120, 90, 1.1, moving('rock', face(HAPPY_EYES + GRIN))),
      at(44, 96, 1, moving('glint', TEAR)),
      at(196, 96, 1, moving('glint', TEAR, 0.8)),
    ],
  },
  wink: {
    ground: '#d9ebff',
    shapes: [
      at(
        120,
        92,
        1.1,
        face(eye(-18) + moving('blink', eye(18)) + line('M9-26Q19-32 29-24M-18 20Q6 34 24 12')),
      ),
      at(198, 44, 1.6, moving('glint', star(CORAL), 0.8)),
    ],
  },
  blush: {
    ground: '#fff0c2',
    shapes: [
      at(116, 96, 1.1, moving('bob', face(HAPPY_EYES + CHEEKS + line('M-11 20Q0 30 11 20')))),
      at(198, 54, 0.35, moving('rise', HEART)),
    ],
  },
  party: {
    ground: '#ece2fb',
    shapes: [
      confetti(),
      at(
        120,
        112,
        0.95,
        moving('rock', face(HAPPY_EYES + GRIN) + filled('M-24-46 0-100 24-46Q0-36-24-46Z', TEAL)),
      ),
    ],
  },
  cheers: {
    ground: '#d5f6f1',
    shapes: [
      at(82, 100, 1, moving('left', GLASS)),
      at(158, 100, 1, moving('right', GLASS)),
      at(120, 26, 1.3, moving('glint', star(CORAL), 0.8)),
    ],
  },
  night: {
    ground: '#43216b',
    shapes: [
      at(
        116,
        92,
        1,
        moving(
          'bob',
          filled('M6-56A56 56 0 1 0 54 22 48 48 0 0 1 6-56Z', GOLD) +
            line('M-38 2Q-30 10-22 2M-20 28Q-10 36 0 32'),
        ),
      ),
      at(172, 52, 1.3, moving('glint', star('#fff'))),
      at(204, 112, 0.8, moving('glint', star(TEAL), 0.5)),
      at(32, 40, 0.8, moving('glint', star('#fff'), 1)),
    ],
  },
};

/** An animated SVG: sharp at any size, about 2 kB, and still for those who ask for less motion. */
export function drawGif(name: BuiltInGif): string {
  const { ground, shapes } = DRAWINGS[name];
  const { width, height } = ARTWORK_SIZE;
  const drawing = shapes.join('');
  const styles = Object.entries(MOVES)
    .filter(([move]) => drawing.includes(`class="${move}"`))
    .map(
      ([move, frames]) =>
        `.${move}{animation:${move} 1.6s ease-in-out infinite}@keyframes ${move}{${frames}}`,
    );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">`,
    '<style>g[class]{transform-box:fill-box;transform-origin:center}g.wave{transform-origin:bottom}',
    `@media (prefers-reduced-motion:no-preference){${styles.join('')}}</style>`,
    `<rect width="${width}" height="${height}" fill="${ground}"/>`,
    `<g stroke="${INK}" stroke-width="4" stroke-linecap="round" stroke-linejoin="round">${drawing}</g></svg>`,
  ].join('');
}
