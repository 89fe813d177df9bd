import { action, computed, makeObservable, observable, observableRef } from 'mobx';
import type { ReactNode } from 'react';
import { createIntl, createIntlCache, type IntlConfig, type IntlShape } from 'react-intl';
import type { Catalogue } from '../manifest';
import { DEFAULT_LANGUAGE, type Language } from '../rules';

export type MessageId = keyof KindlingMessages;
export type MessageValues = Record<string, string | number | Date>;

const cache = createIntlCache();

/** The one set of messages on a page. The shell and each remote add theirs as they load. */
class Bundle {
  language: Language = DEFAULT_LANGUAGE;
  messages: Catalogue = {};
  /** Where the visitor is. English is read in many countries, and only the US writes dates and times its own way. */
  country = 'US';

  constructor() {
    makeObservable(this, {
      language: observable,
      messages: observableRef,
      intl: computed({ keepAlive: true }),
      reset: action,
      add: action,
    });
  }

  get intl(): IntlShape {
    const messages = this.messages as IntlConfig['messages'];
    const defaultRichTextElements = { b: (parts: ReactNode[]) => <b>{parts}</b> };
    return createIntl(
      {
        locale: this.language === 'en' && this.country !== 'US' ? 'en-GB' : this.language,
        defaultLocale: DEFAULT_LANGUAGE,
        messages,
        defaultRichTextElements,
      },
      cache,
    );
  }

  reset(language: Language, messages: Catalogue): void {
    this.language = language;
    this.messages = messages;
  }

  /** A message that is already there stays, so no text depends on the order in which pages were visited. */
  add(messages: Catalogue): void {
    this.messages = { ...messages, ...this.messages };
  }

  /** For stores. Components use `useT`, which follows the language. */
  t(id: MessageId, values?: MessageValues): string {
    return this.intl.formatMessage({ id }, values);
  }
}

export const i18n = new Bundle();
