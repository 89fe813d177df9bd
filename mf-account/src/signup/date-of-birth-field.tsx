import { useIntl, useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { color } from '@kindling/shared/theme';
import { FieldError, FieldLabel, SelectField, TextField } from '@kindling/shared/ui';
import { useId, type ChangeEvent, type ComponentProps, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { MONTHS, orderOfParts, readDate, type TypedDate } from './date-of-birth';

const Parts = styled.div`
  display: flex;
  gap: 8px;

  > * {
    flex: 3;
    min-width: 0;
  }

  > :has(select) {
    flex: 5;
  }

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
  const order = orderOfParts(intl.locale);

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

  /** A whole date that is pasted or typed into one part fills all three. */
  function spread(text: string): boolean {
    const date = readDate(text, intl.locale);
    if (date) onChange(date);
    return date !== undefined;
  }

  function numberField(part: 'day' | 'year'): ReactNode {
    return (
      <TextField
        key={part}
        {...wire(part)}
        labelHidden
        inputMode="numeric"
        placeholder={t(`account.signup.born.${part}`)}
        onBlur={(event) => spread(event.target.value)}
        onPaste={(event) => {
          if (spread(event.clipboardData.getData('text'))) event.preventDefault();
        }}
      />
    );
  }

  const controls = {
    day: numberField('day'),
    year: numberField('year'),
    month: (
      <SelectField key="month" {...wire('month')} labelHidden>
        <option value="">{t('account.signup.born.month')}</option>
        {MONTHS.map((month) => (
          <option key={month} value={month}>
            {intl.formatDate(Date.UTC(2000, month - 1), { month: 'long', timeZone: 'UTC' })}
          </option>
        ))}
      </SelectField>
    ),
  };

  return (
    <fieldset>
      <FieldLabel as="legend">
        {t('account.signup.born', { min_age: session.site.settings.min_age })}
      </FieldLabel>
      <Parts>{order.map((part) => controls[part])}</Parts>
      {error && <FieldError id={errorId}>{error}</FieldError>}
    </fieldset>
  );
}
