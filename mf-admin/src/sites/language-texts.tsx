import { Row, TextArea } from '@kindling/shared/office';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '@kindling/shared/rules';
import { color, fontSize, radius, size } from '@kindling/shared/theme';
import { Icon, Stack } from '@kindling/shared/ui';
import { Check } from 'lucide';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Edited } from './edited';

export type Texts = Partial<Record<Language, string>>;

const Chip = styled.button`
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 3px;
  min-width: ${size.target};
  height: ${size.target};
  padding: 0 10px;
  border-radius: ${radius.pill};
  background: ${color.sunken};
  font-size: ${fontSize.caption};
  font-weight: 700;

  &[aria-pressed='true'] {
    background: ${color.text};
    color: ${color.page};
  }
`;

const names = new Intl.DisplayNames('en', { type: 'language' });

export function languageName(language: Language): string {
  return names.of(language) ?? language;
}

/** One text area, and a button for each language that it can show. Those with a text are ticked. */
export function LanguageTexts({
  label,
  value,
  onChange,
  ...area
}: Edited<Texts> & { rows: number }): ReactNode {
  const first = [DEFAULT_LANGUAGE, ...LANGUAGES].find((one) => value[one as Language]) as
    Language | undefined;
  const [language, setLanguage] = useState<Language>(first ?? DEFAULT_LANGUAGE);
  return (
    <Stack $gap={8} role="group" aria-label={label}>
      <TextArea
        {...area}
        label={`${label} in ${languageName(language)}`}
        lang={language}
        value={value[language] ?? ''}
        onChange={({ target }) => onChange({ ...value, [language]: target.value })}
      />
      <Row>
        {LANGUAGES.map((one) => (
          <Chip
            key={one}
            type="button"
            title={languageName(one)}
            aria-label={`${one.toUpperCase()}, ${languageName(one)}${value[one] ? ', written' : ''}`}
            aria-pressed={one === language}
            onClick={() => setLanguage(one)}
          >
            {one.toUpperCase()}
            {value[one] && <Icon icon={Check} size={14} />}
          </Chip>
        ))}
      </Row>
    </Stack>
  );
}
