import { useIntl, useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { color } from '@kindling/shared/theme';
import { FieldError, FieldLabel, SelectField, TextField } from '@kindling/shared/ui';
import { useId, type ChangeEvent, type ComponentProps, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { TypedDate } from './date-of-birth';

const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);

const Parts = styled.div`
  display: grid;
  grid-template-columns: 2fr 4fr 2.5fr;
  gap: 8px;

  select:has([value='']:checked) {
    color: ${color.muted};
  }
`;

interface DateOfBirthFieldProps {
  value: TypedDate;
  error: string | undefined;
  onChange: (value: TypedDate) => void;
}

export function DateOfBirthField({ value, error, onChange }: DateOfBirthFieldProps): ReactNode {
  const t = useT();
  const intl = useIntl();
  const errorId = useId();

  function wire(
    part: keyof TypedDate,
  ): ComponentProps<'input'> & ComponentProps<'select'> & { label: string } {
    return {
      label: t(`account.signup.born.${part}`),
      name: `bday-${part}`,
      autoComplete: `bday-${part}`,
      required: true,
      value: value[part],
      onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
        onChange({ ...value, [part]: event.target.value }),
      ...(error && { 'aria-invalid': true, 'aria-describedby': errorId }),
    };
  }

  return (
    <fieldset>
      <FieldLabel as="legend">
        {t('account.signup.born', { min_age: session.site.settings.min_age })}
      </FieldLabel>
      <Parts>
        <TextField
          {...wire('day')}
          labelHidden
          inputMode="numeric"
          placeholder={t('account.signup.born.day')}
        />
        <SelectField {...wire('month')} labelHidden>
          <option value="">{t('account.signup.born.month')}</option>
          {MONTHS.map((month) => (
            <option key={month} value={month}>
              {intl.formatDate(Date.UTC(2000, month - 1), { month: 'long', timeZone: 'UTC' })}
            </option>
          ))}
        </SelectField>
        <TextField
          {...wire('year')}
          labelHidden
          inputMode="numeric"
          placeholder={t('account.signup.born.year')}
        />
      </Parts>
      {error && <FieldError id={errorId}>{error}</FieldError>}
    </fieldset>
  );
}
