import { observer } from 'mobx-react-lite';
import { useCallback, type ReactNode } from 'react';
import { FormattedMessage, RawIntlProvider, useIntl } from 'react-intl';
import { i18n, type MessageId, type MessageValues } from './bundle';

export type Translate = (id: MessageId, values?: MessageValues) => string;

export const I18nProvider = observer(function I18nProvider({ children }: { children: ReactNode }): ReactNode {
  return <RawIntlProvider value={i18n.intl}>{children}</RawIntlProvider>;
});

/** Gives the function that turns a message into plain text. */
export function useT(): Translate {
  const intl = useIntl();
  return useCallback((id, values) => intl.formatMessage({ id }, values), [intl]);
}

interface RichTextProps {
  id: MessageId;
  values?: Record<string, ReactNode | Date | ((parts: ReactNode[]) => ReactNode)>;
}

/** A message with markup. `<b>` is built in; any other tag is a function among the values. */
export function RichText({ id, values }: RichTextProps): ReactNode {
  return <FormattedMessage id={id} values={values} />;
}
