/** Each follows the site's brand and the light or dark scheme; `theme.css` holds the values. */
export const color = {
  /** Gold: a fill for the main action, never text on a light ground. */
  primary: 'var(--primary)',
  primaryHover: 'var(--primary-hover)',
  /** Turquoise: a fill for whatever is new or unread. */
  secondary: 'var(--secondary)',
  /** Plum in both schemes: for text on gold and turquoise, and for the hero. */
  ink: 'var(--ink)',
  /** A heavy fill that carries `onPlum` text; it is grape in the dark. */
  plum: 'var(--plum)',
  grape: 'var(--grape)',
  glow: 'var(--glow)',
  night: 'var(--night)',
  dock: 'var(--dock)',
  onPlum: 'var(--on-plum)',
  onPlumMuted: 'var(--on-plum-muted)',
  page: 'var(--page)',
  surface: 'var(--surface)',
  sunken: 'var(--sunken)',
  text: 'var(--text)',
  muted: 'var(--muted)',
  link: 'var(--link)',
  border: 'var(--border)',
  line: 'var(--line)',
  danger: 'var(--danger)',
  focus: 'var(--focus)',
  warning: 'var(--warning)',
  zero: 'var(--zero)',
  coral: 'var(--coral)',
  goldSoft: 'var(--gold-soft)',
  onGoldSoft: 'var(--on-gold-soft)',
  tealSoft: 'var(--teal-soft)',
  fictional: 'var(--fictional)',
  fictionalGround: 'var(--fictional-ground)',
  fictionalLabel: 'var(--fictional-label)',
  fictionalLabelGround: 'var(--fictional-label-ground)',
} as const;

export const fontSize = {
  title: '1.75rem',
  titleWide: '2.25rem',
  heading: '1.375rem',
  name: '1.125rem',
  body: '1rem',
  small: '0.875rem',
  caption: '0.8125rem',
} as const;

export const radius = {
  label: '8px',
  field: '14px',
  banner: '16px',
  card: '20px',
  sheet: '28px',
  pill: '999px',
} as const;

export const shadow = {
  card: 'var(--shadow-card)',
  floating: 'var(--shadow-floating)',
  modal: 'var(--shadow-modal)',
} as const;

const EASING = 'cubic-bezier(0.2, 0.8, 0.2, 1)';

export const motion = {
  press: `120ms ${EASING}`,
  fade: `200ms ${EASING}`,
  sheet: `320ms ${EASING}`,
  match: `480ms ${EASING}`,
} as const;

export const size = {
  /** The least that can be tapped. */
  target: '44px',
  control: '52px',
  gutter: '16px',
  content: '1200px',
  dock: '68px',
} as const;

export const layer = { bar: 10, toast: 20 } as const;

export const breakpoint = { sm: 576, md: 768, lg: 992, xl: 1200 } as const;

/** Styles are written for a phone, and widened with these. */
export const from = {
  sm: `@media (min-width: ${breakpoint.sm}px)`,
  md: `@media (min-width: ${breakpoint.md}px)`,
  lg: `@media (min-width: ${breakpoint.lg}px)`,
  xl: `@media (min-width: ${breakpoint.xl}px)`,
} as const;

export const media = {
  /** Where the dock shows. */
  phone: `@media (max-width: ${breakpoint.md - 0.02}px)`,
  hover: '@media (hover: hover)',
  motion: '@media (prefers-reduced-motion: no-preference)',
} as const;
