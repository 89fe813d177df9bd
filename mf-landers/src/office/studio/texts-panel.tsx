import { useAnswer } from '@kindling/shared/http';
import { onSite, Panel, TextArea } from '@kindling/shared/office';
import { LANGUAGES, visibleLength, type Language } from '@kindling/shared/rules';
import { SelectField, TextField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import type { Template } from '../../lander/template';
import { languageName } from './marks';
import type { Draft } from './use-draft';

const LONGEST_LINE = 80;
const BY_NAME = LANGUAGES.toSorted((one, other) => languageName(one).localeCompare(languageName(other)));

interface TextsPanelProps {
  template: Template;
  draft: Draft;
  language: Language;
  onLanguage: (language: Language) => void;
}

export function TextsPanel({ template, draft, language, onLanguage }: TextsPanelProps): ReactNode {
  const { data: defaults } = useAnswer('GET /api/admin/sites/{site}/lander-defaults/{template}', {
    params: onSite({ template: template.name }),
  });
  const { texts } = draft.content;

  /** Only the template's own fields are kept, so that one which a release dropped does not block a save. */
  function write(field: string, text: string): void {
    const kept = Object.entries({ ...texts, [language]: { ...texts[language], [field]: text } }).map(
      ([code, fields]) =>
        [
          code,
          Object.fromEntries(Object.entries(fields).filter(([name]) => name in template.texts)),
        ] as const,
    );
    draft.change({ texts: Object.fromEntries(kept) });
  }

  return (
    <Panel title="Texts" lead="An empty field keeps the template's own text, which shows in grey.">
      <SelectField
        label="Language"
        value={language}
        onChange={({ target }) => onLanguage(target.value as Language)}
      >
        {BY_NAME.map((code) => (
          <option key={code} value={code}>
            {languageName(code)}
            {Object.values(texts[code] ?? {}).some(Boolean) && ' · own texts'}
          </option>
        ))}
      </SelectField>
      {Object.entries(template.texts).map(([field, { label, max }]) => {
        const value = texts[language]?.[field] ?? '';
        const length = visibleLength(value.trim());
        const props = {
          label,
          value,
          lang: language,
          placeholder: defaults?.[language][field],
          hint: `${length} of ${max}`,
          error: length > max ? `${length} of ${max}: this is too long.` : undefined,
          onChange: ({ target }: { target: { value: string } }) => write(field, target.value),
        };
        return max > LONGEST_LINE ? (
          <TextArea key={field} rows={2} {...props} />
        ) : (
          <TextField key={field} {...props} />
        );
      })}
    </Panel>
  );
}
