import type { SearchFilters } from '@kindling/shared/contract';
import { useIntl, useT } from '@kindling/shared/i18n';
import { countryName } from '@kindling/shared/profiles';
import { useLocation } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { from } from '@kindling/shared/theme';
import { Button, Icon, SelectField } from '@kindling/shared/ui';
import { Search } from 'lucide';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { styled } from 'styled-components';
import { AgeSlider } from './age-slider';
import { GENDERS, isOffered } from './filters';
import { useRegions } from './use-regions';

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
  const intl = useIntl();
  // What the member changed holds until the next search, whatever results arrive meanwhile.
  const { key: visit } = useLocation();
  const [edit, setEdit] = useState<{ visit: string; changes: SearchFilters }>();
  const edited = edit?.visit === visit ? edit.changes : {};
  const draft = { ...filters, ...edited };
  const { gender = 'everyone', country = '', countryregion = '' } = draft;
  const regions = useRegions(country);
  const countries = session.site.settings.countries
    .map((code) => ({ code, name: countryName(intl, code) }))
    .sort((a, b) => a.name.localeCompare(b.name, intl.locale));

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
      {isOffered('country') && (
        <SelectField
          label={t('members.filters.country')}
          value={country}
          onChange={({ target }) => change({ country: target.value, countryregion: undefined })}
        >
          {optionsOf([{ code: '', name: t('members.filters.all_countries') }, ...countries])}
        </SelectField>
      )}
      {isOffered('countryregion') && (
        <SelectField
          label={t('members.filters.countryregion')}
          value={countryregion}
          disabled={!country}
          onChange={({ target }) => change({ countryregion: target.value })}
        >
          {optionsOf([{ code: '', name: t('members.filters.all_regions') }, ...regions])}
        </SelectField>
      )}
      {isOffered('age') && <AgeSlider ages={draft} onChange={change} />}
      <Button type="submit">
        <Icon icon={Search} size={20} />
        {t('members.filters.submit')}
      </Button>
    </Form>
  );
}

function optionsOf(choices: { code: string; name: string }[]): ReactNode {
  return choices.map(({ code, name }) => (
    <option key={code} value={code}>
      {name}
    </option>
  ));
}
