import { useT } from '@kindling/shared/i18n';
import { MAX_AGE } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { from } from '@kindling/shared/theme';
import { ChoiceChips, SelectField, TextField } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { toCalendarDate, type TypedDate } from '../signup/date-of-birth';
import { DateOfBirthField } from '../signup/date-of-birth-field';
import type { FieldsProps } from './use-profile-form';

const GENDERS = ['female', 'male'] as const;
const SOUGHT = [...GENDERS, 'everyone'] as const;

const Halves = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;

  ${from.md} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
`;

const Ages = styled.div`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 12px;
`;

function partsOf(date: string): TypedDate {
  const [year = '', month = '', day = ''] = date.split('-').map((part) => part.replace(/^0/, ''));
  return { year, month, day };
}

function BirthField({ form }: FieldsProps): ReactNode {
  const born = form.values.date_of_birth;
  const [typed, setTyped] = useState(() => partsOf(born));
  return (
    <DateOfBirthField
      // A date that is half typed has no form of its own, so its parts stay until another date replaces it.
      value={toCalendarDate(typed) === born ? typed : partsOf(born)}
      error={form.faults.date_of_birth}
      onChange={(parts) => {
        setTyped(parts);
        form.edit({ date_of_birth: toCalendarDate(parts) });
      }}
    />
  );
}

export function IdentityFields({ form }: FieldsProps): ReactNode {
  const t = useT();
  return (
    <Halves>
      <TextField
        label={t('account.signup.name')}
        autoComplete="nickname"
        spellCheck={false}
        value={form.values.name}
        error={form.faults.name}
        onChange={({ target }) => form.edit({ name: target.value })}
      />
      <BirthField form={form} />
      <ChoiceChips
        label={t('account.signup.gender')}
        options={GENDERS.map((value) => ({ value, label: t(`account.signup.gender.${value}`) }))}
        value={form.values.gender}
        onChange={(gender) => form.edit({ gender })}
      />
    </Halves>
  );
}

export function PreferenceFields({ form }: FieldsProps): ReactNode {
  const t = useT();
  const youngest = session.site.settings.min_age;
  const ages = Array.from({ length: MAX_AGE - youngest + 1 }, (_, index) => youngest + index);
  return (
    <Halves>
      <ChoiceChips
        label={t('account.signup.looking_for')}
        options={SOUGHT.map((value) => ({ value, label: t(`account.signup.looking_for.${value}`) }))}
        value={form.values.looking_for}
        onChange={(looking_for) => form.edit({ looking_for })}
      />
      <Ages>
        {(['min_age', 'max_age'] as const).map((end) => (
          <SelectField
            key={end}
            label={t(`account.profile.age.${end}`)}
            value={form.values[end] ?? ''}
            error={form.faults[end]}
            onChange={({ target }) => form.edit({ [end]: Number(target.value) || null })}
          >
            <option value="">{t('account.profile.age.any')}</option>
            {ages.map((age) => (
              <option key={age}>{age}</option>
            ))}
          </SelectField>
        ))}
      </Ages>
    </Halves>
  );
}
