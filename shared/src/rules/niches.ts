/** What a niche site puts before a lander's slug. Niche 1 is the general one, and has no prefix. */
export const NICHE_PREFIXES: Partial<Record<number, string>> = {
  2: 'she',
  3: 'bdsm',
  4: 'bbw',
  5: 'gilf',
  6: 'milf',
  7: 'gay',
};
