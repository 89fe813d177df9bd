import type { SearchFilters } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { useLocation } from '@kindling/shared/router';
import { from } from '@kindling/shared/theme';
import { Button, Icon, SelectField } from '@kindling/shared/ui';
import { Search } from 'lucide';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { styled } from 'styled-components';
import { AgeSlider } from './age-slider';
import { GENDERS, isOffered } from './filters';
import { optionsOf, PlaceFields } from './place-fields';

const Form = styled.form`
  display: grid;
  align-items: end;
  gap: 16px;

  ${from.lg} {
    display: flex;

    > :not(button) {
      flex: 1;
      min-width: 0;
    }

    > [role='group'] {
      flex: 1.1;
      margin-inline: 12px;
    }
  }
`;

export interface FilterProps {
  filters: SearchFilters;
  onSearch: (filters: SearchFilters) => void;
}

export function FilterForm({ filters, onSearch }: FilterProps): ReactNode {
  const t = useT();
  // What the member changed holds until the next search, whatever results arrive meanwhile.
  const { key: visit } = useLocation();
  const [edit, setEdit] = useState<{ visit: string; changes: SearchFilters }>();
  const edited = edit?.visit === visit ? edit.changes : {};
  const draft = { ...filters, ...edited };
  const { gender = 'everyone' } = draft;

  function change(changes: SearchFilters): void {
    setEdit({ visit, changes: { ...edited, ...changes } });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // The gender is always named: with no filter at all, the server would choose them.
    onSearch({ ...draft, gender });
  }

  return (
    <Form role="search" aria-label={t('members.filters.title')} onSubmit={submit}>
      {isOffered('gender') && (
        <SelectField
          label={t('members.filters.gender')}
          value={gender}
          onChange={({ target }) => change({ gender: GENDERS[target.selectedIndex] })}
        >
          {optionsOf(GENDERS.map((code) => ({ code, name: t(`members.gender.${code}`) })))}
        </SelectField>
      )}
      <PlaceFields place={draft} onChange={change} />
      {isOffered('age') && <AgeSlider ages={draft} onChange={change} />}
      <Button type="submit">
        <Icon icon={Search} size={20} />
        {t('members.filters.submit')}
      </Button>
    </Form>
  );
}
