import type { SettingField } from '@kindling/shared/contract';
import { Checkbox, Checkboxes } from '@kindling/shared/office';
import { LANGUAGES, type Palette } from '@kindling/shared/rules';
import { SelectField, TextField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { ColoursField } from './colours-field';
import { CountriesField } from './countries';
import { LanguageTexts, type Texts } from './language-texts';
import { TimeZoneField } from './time-zone-field';

interface SettingInputProps {
  field: SettingField;
  /** As it is stored, or as it is being typed. The server reads both. */
  value: unknown;
  error: string | undefined;
  onChange: (value: unknown) => void;
}

/** A setting may hold one text for every language. */
function textsOf(value: string | Texts): Texts {
  return typeof value === 'string'
    ? Object.fromEntries(LANGUAGES.map((language) => [language, value]))
    : value;
}

export function SettingInput({ field, value, error, onChange }: SettingInputProps): ReactNode {
  const { name, label, hint, kind, options = [] } = field;
  const edited = { label, hint, error, onChange };
  const typed = {
    ...edited,
    value: typeof value === 'string' || typeof value === 'number' ? String(value) : '',
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  const choices = options.map((option) => ({ value: String(option.value ?? ''), label: option.label }));

  switch (kind) {
    case 'text':
      return <TextField {...typed} />;
    case 'number':
      return <TextField {...typed} inputMode="decimal" />;
    case 'amount':
      return (
        <TextField
          {...typed}
          inputMode="decimal"
          value={typeof value === 'number' ? (value / 100).toFixed(2) : typed.value}
        />
      );
    case 'switch':
      return <Checkbox {...edited} checked={value === true} />;
    case 'choice':
      return (
        <SelectField {...typed}>
          {!choices.some((choice) => choice.value === typed.value) && <option>{typed.value}</option>}
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </SelectField>
      );
    case 'choices':
      return <Checkboxes {...edited} options={choices} value={value as string[]} />;
    case 'countries':
      return <CountriesField {...edited} ordered={name === 'countries'} value={value as string[]} />;
    case 'time_zone':
      return <TimeZoneField {...edited} value={typed.value} />;
    case 'per_language':
      return <LanguageTexts {...edited} rows={2} value={textsOf(value as string | Texts)} />;
    case 'colours':
      return <ColoursField {...edited} value={value as Partial<Palette>} />;
  }
}
