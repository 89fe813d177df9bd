import type { FictionalDraft } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { Checkboxes, Columns, inWords, OfficeForm, TextArea, useForm } from '@kindling/shared/office';
import { interestLabel, traitLabel, traitValueLabel } from '@kindling/shared/profiles';
import { INTERESTS, TRAIT_NAMES, TRAITS } from '@kindling/shared/rules';
import { Muted, SelectField, TextField } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { countryName } from '../members/names';

export const BLANK: FictionalDraft = {
  name: '',
  date_of_birth: '',
  gender: 'female',
  looking_for: 'everyone',
  country: '',
  about: '',
  notes: '',
  interests: [],
  relationship_status: null,
  sexuality: null,
  body_type: null,
  hair_color: null,
  eye_color: null,
  tattoos: null,
};

function optionsOf<Value extends string>(
  values: readonly Value[],
  wordsOf: (value: Value) => string,
): ReactNode {
  return values.map((value) => (
    <option key={value} value={value}>
      {wordsOf(value)}
    </option>
  ));
}

interface ProfileFormProps {
  initial: FictionalDraft;
  countries: string[];
  action: string;
  onSave: (draft: FictionalDraft) => Promise<void>;
}

export function ProfileForm({ initial, countries, action, onSave }: ProfileFormProps): ReactNode {
  const t = useT();
  const [saved, setSaved] = useState<FictionalDraft>();
  const country = initial.country || (countries[0] ?? '');
  const form = useForm({ ...initial, country }, (draft) => onSave(draft).then(() => setSaved(draft)));
  const status = <Muted role="status">{saved === form.values && 'Saved.'}</Muted>;

  return (
    <OfficeForm form={form} action={action} more={status}>
      <Columns $min={160}>
        <TextField label="Name" autoComplete="off" {...form.text('name')} />
        <TextField label="Date of birth" type="date" {...form.text('date_of_birth')} />
        <SelectField label="Gender" {...form.text('gender')}>
          {optionsOf(['female', 'male'], inWords)}
        </SelectField>
        <SelectField label="Looking for" {...form.text('looking_for')}>
          {optionsOf(['everyone', 'female', 'male'], inWords)}
        </SelectField>
        <SelectField label="Found in" hint="It has no town: it lives nowhere." {...form.text('country')}>
          {optionsOf([...new Set([country, ...countries])], countryName)}
        </SelectField>
      </Columns>
      <TextArea label="About" hint="Members read this. Promise no meeting." {...form.text('about')} />
      <TextArea
        label="Notes for staff"
        hint="How the character talks, shown beside each conversation. Write nothing about members here."
        {...form.text('notes')}
      />
      <Columns $min={160}>
        {TRAIT_NAMES.map((trait) => (
          <SelectField
            key={trait}
            label={traitLabel(t, trait)}
            value={form.values[trait] ?? ''}
            onChange={({ target }) => form.set({ [trait]: target.value || null })}
          >
            <option value="">Not shown</option>
            {optionsOf(TRAITS[trait], (value) => traitValueLabel(t, trait, value))}
          </SelectField>
        ))}
      </Columns>
      <Checkboxes
        label="Interests"
        options={INTERESTS.map((value) => ({ value, label: interestLabel(t, value) }))}
        value={form.values.interests}
        onChange={(interests) => form.set({ interests })}
      />
    </OfficeForm>
  );
}
