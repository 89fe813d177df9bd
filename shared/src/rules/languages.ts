export const LANGUAGES = ['da', 'de', 'en', 'es', 'fi', 'fr', 'it', 'nb', 'nl', 'pl', 'sv'] as const;
export type Language = (typeof LANGUAGES)[number];

export const DEFAULT_LANGUAGE = 'en' satisfies Language;

/** Holds the language that was chosen in this browser. */
export const LOCALE_COOKIE = 'locale';

/** Reads a language tag as browsers send it: `de-AT` means `de`; `no` and `nn` mean `nb`. */
export function languageOf(tag: string | null | undefined): Language | undefined {
  const base = tag?.trim().toLowerCase().split(/[-_]/)[0];
  if (base === 'no' || base === 'nn') return 'nb';
  return LANGUAGES.find((language) => language === base);
}
