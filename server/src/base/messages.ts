import { DEFAULT_LANGUAGE, type Language } from '@kindling/shared/rules';
import { IntlMessageFormat } from 'intl-messageformat';
import en from '../../lang/en.json';

export type MessageId = keyof typeof en;
export type MessageValues = Record<string, string | number | Date>;

const catalogues: Partial<Record<Language, Record<MessageId, string>>> = { en };

export function isTranslated(language: Language): boolean {
  return language in catalogues;
}

/** The text of an error or a mail, in the reader's language. */
export function translate(language: Language, id: MessageId, values?: MessageValues): string {
  const catalogue = catalogues[language];
  const format = new IntlMessageFormat((catalogue ?? en)[id], catalogue ? language : DEFAULT_LANGUAGE);
  return String(format.format(values));
}
