import type { Settings } from '@kindling/shared/contract';
import { DEFAULT_LANGUAGE, type Language } from '@kindling/shared/rules';
import { translate } from '../base/messages';
import type { SiteSettings } from './settings';

type Wording = SiteSettings['index_title'];

/** Some letters, such as the Hangul filler, draw nothing. */
const VISIBLE_LETTER = /(?!\p{Default_Ignorable_Code_Point})\p{L}/u;

/** What the operator wrote for this language. Empty if that holds no word. */
export function wordingIn(language: Language, wording: Wording): string {
  const text = typeof wording === 'string' ? wording : (wording[language] ?? '');
  return VISIBLE_LETTER.test(text) ? text.trim() : '';
}

export function homeWording(
  language: Language,
  { name, index_title, description }: SiteSettings,
): Pick<Settings, 'index_title' | 'description'> {
  const own = (wording: Wording): string =>
    wordingIn(language, wording) || wordingIn(DEFAULT_LANGUAGE, wording);
  return {
    index_title: own(index_title) || name,
    description: own(description) || translate(language, 'site.description'),
  };
}

/** A language without wording gets its translated default, and not English: a label must be understood. */
export function fictionalWording(
  language: Language,
  settings: SiteSettings,
): Pick<Settings, 'fictional_singular' | 'fictional_plural' | 'fictional_warning'> {
  const plural = wordingIn(language, settings.fictional_plural);
  return {
    fictional_singular: wordingIn(language, settings.fictional_singular),
    fictional_plural: plural,
    fictional_warning:
      wordingIn(language, settings.fictional_warning) ||
      (plural && translate(language, 'site.fictional_warning', { plural })),
  };
}
