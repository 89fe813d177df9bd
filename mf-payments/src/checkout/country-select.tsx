import { useIntl, useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { color, fontSize, size } from '@kindling/shared/theme';
import { SelectField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Select = styled(SelectField)`
  min-width: 0;
  margin-right: -12px;

  select {
    height: ${size.target};
    border-color: transparent;
    background: ${color.page};
    font-size: ${fontSize.small};
    font-weight: 700;
    text-align-last: right;
    cursor: pointer;
  }
`;

export function CountrySelect({
  value,
  onChange,
}: {
  value: string;
  onChange: (country: string) => void;
}): ReactNode {
  const t = useT();
  const intl = useIntl();
  const countries = session.site.settings.countries
    .map((code) => ({ code, name: intl.formatDisplayName(code, { type: 'region' }) ?? code }))
    .sort((a, b) => a.name.localeCompare(b.name, intl.locale));
  return (
    <Select
      label={t('payments.checkout.country')}
      labelHidden
      value={value}
      onChange={(event) => onChange(event.target.value)}
    >
      {countries.map(({ code, name }) => (
        <option key={code} value={code}>
          {name}
        </option>
      ))}
    </Select>
  );
}
