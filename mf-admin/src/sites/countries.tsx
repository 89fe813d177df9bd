import { Row } from '@kindling/shared/office';
import { isKnownCountry } from '@kindling/shared/rules';
import { color, fontSize, radius } from '@kindling/shared/theme';
import { IconButton, SelectField, Stack } from '@kindling/shared/ui';
import { ChevronsLeft, X } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Edited } from './edited';

const Chip = styled.li`
  display: flex;
  align-items: center;
  padding-left: 16px;
  border-radius: ${radius.pill};
  background: ${color.sunken};
  font-size: ${fontSize.small};
  font-weight: 700;
`;

const LETTERS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
const names = new Intl.DisplayNames('en', { type: 'region' });
const nameOf = (code: string): string => names.of(code) ?? code;

const COUNTRIES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
  .filter(isKnownCountry)
  .sort((one, other) => nameOf(one).localeCompare(nameOf(other), 'en'));

export function CountryOptions({ except = [] }: { except?: string[] }): ReactNode {
  return COUNTRIES.filter((code) => !except.includes(code)).map((code) => (
    <option key={code} value={code}>
      {nameOf(code)}
    </option>
  ));
}

export function CountriesField({
  value,
  onChange,
  ordered,
  ...field
}: Edited<string[]> & { ordered: boolean }): ReactNode {
  const without = (code: string): string[] => value.filter((one) => one !== code);
  return (
    <Stack $gap={8}>
      <SelectField {...field} value="" onChange={({ target }) => onChange([...value, target.value])}>
        <option value="">Add a country…</option>
        <CountryOptions except={value} />
      </SelectField>
      <Row as="ul">
        {value.map((code, index) => (
          <Chip key={code}>
            {nameOf(code)}
            {ordered && index > 0 && (
              <IconButton
                icon={ChevronsLeft}
                label={`Put ${nameOf(code)} first`}
                onClick={() => onChange([code, ...without(code)])}
              />
            )}
            <IconButton icon={X} label={`Remove ${nameOf(code)}`} onClick={() => onChange(without(code))} />
          </Chip>
        ))}
      </Row>
    </Stack>
  );
}
