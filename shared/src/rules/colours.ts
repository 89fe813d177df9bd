export const BRAND_COLOURS = ['primary', 'secondary', 'plum', 'grape', 'glow'] as const;
export type BrandColour = (typeof BRAND_COLOURS)[number];
export type Palette = Record<BrandColour, string>;

/** As in `theme.css`. */
export const DEFAULT_PALETTE: Palette = {
  primary: '#FFC531',
  secondary: '#2DD4C4',
  plum: '#2A1240',
  grape: '#4B2385',
  glow: '#5B2C9C',
};

/** Reads a hex code with or without its `#`, in three digits or six. */
export function readColour(typed: string): string | undefined {
  const digits = /^#?([0-9a-f]{3}|[0-9a-f]{6})$/i.exec(typed.trim())?.[1]?.toUpperCase();
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

function luminanceOf(colour: string): number {
  const linear = (start: number): number => {
    const share = parseInt(colour.slice(start, start + 2), 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5);
}

/** As WCAG defines it, from 1 to 21. It is rounded down, so that 4.499 does not pass for 4.5. */
export function contrastOf(one: string, other: string): number {
  const both = [luminanceOf(one), luminanceOf(other)];
  return Math.floor(((Math.max(...both) + 0.05) / (Math.min(...both) + 0.05)) * 100 + 1e-9) / 100;
}

export interface ContrastCheck {
  use: string;
  text: string;
  ground: string;
  ratio: number;
  /** What WCAG level AA asks: 4.5 for text, and 3 for headlines and outlines. */
  needed: number;
  /** The colour to change if it falls short. */
  blame: BrandColour;
}

/** The weakest pairs that the theme makes of a palette and its own fixed colours, in light and in dark. */
export function checkContrast({ primary, secondary, plum, grape, glow }: Palette): ContrastCheck[] {
  const pairs: [use: string, text: string, ground: string, needed: number, blame: BrandColour][] = [
    ['Text on a button', plum, primary, 4.5, 'primary'],
    ['Text on a badge', plum, secondary, 4.5, 'secondary'],
    ['Text on the page', plum, '#F6EEE4', 4.5, 'plum'],
    ['Text on a warning', plum, '#FF9F45', 4.5, 'plum'],
    ['An error in dark mode', '#FF8FA3', plum, 4.5, 'plum'],
    ['A field in dark mode', '#917CA8', plum, 3, 'plum'],
    ['Small print on a banner', '#D9CCE6', grape, 4.5, 'grape'],
    ['A highlight on a banner', primary, grape, 4.5, 'grape'],
    ['Small print on the home page', '#D9CCE6', glow, 4.5, 'glow'],
    ['A headline on the home page', primary, glow, 3, 'glow'],
  ];
  return pairs.map(([use, text, ground, needed, blame]) => ({
    use,
    text,
    ground,
    needed,
    blame,
    ratio: contrastOf(text, ground),
  }));
}
