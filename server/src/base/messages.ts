import type { Language } from '@kindling/shared/rules';
import { IntlMessageFormat } from 'intl-messageformat';
import { catalogues, english } from './catalogues';

export type MessageId = keyof typeof english;
export type MessageValues = Record<string, string | number | Date>;

/** The text of an error, a mail or a push, in the reader's language. */
export function translate(language: Language, id: MessageId, values?: MessageValues): string {
  return String(new IntlMessageFormat(catalogues[language][id] ?? english[id], language).format(values));
}
