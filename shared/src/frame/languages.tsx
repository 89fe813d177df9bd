import { i18n, useIntl, useT } from '@kindling/shared/i18n';
import { useLocation } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { from, media } from '@kindling/shared/theme';
import { Icon, Menu } from '@kindling/shared/ui';
import { Check, ChevronDown, Globe } from 'lucide';
import type { MouseEvent, ReactNode } from 'react';
import { styled } from 'styled-components';
import { LANGUAGE_PATH, withQuery } from '../manifest';
import type { Language } from '../rules';

/** Each in its own language, so that its speakers find it whatever the page is in. */
const NAMES: Record<Language, string> = {
  da: 'Dansk',
  de: 'Deutsch',
  en: 'English',
  es: 'Español',
  fr: 'Français',
  it: 'Italiano',
  nl: 'Nederlands',
  nb: 'Norsk',
  pl: 'Polski',
  fi: 'Suomi',
  sv: 'Svenska',
};

const Choice = styled.a`
  justify-content: space-between;
`;

interface LanguageLinksProps {
  /** Where a link leads when it is opened as one. */
  next: string | undefined;
  onChosen?: () => void;
}

/** A link for each language, which switches the page in place. */
export function LanguageLinks({ next, onChosen }: LanguageLinksProps): ReactNode {
  useIntl();

  function choose(event: MouseEvent, language: Language): void {
    event.preventDefault();
    session.language.choose(language).then(onChosen, (error: unknown) => session.toasts.error(error));
  }

  return (Object.keys(NAMES) as Language[]).map((lang) => (
    <Choice
      key={lang}
      lang={lang}
      href={withQuery(LANGUAGE_PATH, { lang, next })}
      aria-current={lang === i18n.language || undefined}
      onClick={(event) => choose(event, lang)}
    >
      {NAMES[lang]}
      {lang === i18n.language && <Icon icon={Check} size={18} />}
    </Choice>
  ));
}

const Code = styled.span`
  display: flex;
  align-items: center;
  gap: 4px;
  font-weight: 600;

  ${from.md} {
    margin-inline: 2px 8px;
  }

  ${media.phone} {
    display: none;
  }
`;

export function LanguageMenu(): ReactNode {
  const t = useT();
  const { pathname, search } = useLocation();
  const next = pathname + search;
  const code = i18n.language.toUpperCase();
  const face = (
    <>
      <Icon icon={Globe} />
      <Code>
        {code}
        <Icon icon={ChevronDown} size={16} />
      </Code>
    </>
  );
  return (
    <Menu
      label={t('shared.language.current', { code })}
      title={t('shared.language.title')}
      face={face}
      columns={2}
      href={withQuery(LANGUAGE_PATH, { next })}
    >
      <LanguageLinks next={next} />
    </Menu>
  );
}
