import type { SearchFilters } from '@kindling/shared/contract';
import { useIntl, useT } from '@kindling/shared/i18n';
import { countryName } from '@kindling/shared/profiles';
import { session } from '@kindling/shared/session';
import { SelectField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { isOffered } from './filters';
import { useRegions } from './use-regions';

type Place = Pick<SearchFilters, 'country' | 'countryregion'>;

export function optionsOf(choices: { code: string; name: string }[]): ReactNode {
  return choices.map(({ code, name }) => (
    <option key={code} value={code}>
      {name}
    </option>
  ));
}

export function PlaceFields({
  place,
  onChange,
}: {
  place: Place;
  onChange: (place: Place) => void;
}): ReactNode {
  const t = useT();
  const intl = useIntl();
  const { country = '', countryregion = '' } = place;
  const regions = useRegions(country);
  const countries = session.site.settings.countries
    .map((code) => ({ code, name: countryName(intl, code) }))
    .sort((a, b) => a.name.localeCompare(b.name, intl.locale));

  return (
    <>
      {isOffered('country') && (
        <SelectField
          label={t('members.filters.country')}
          value={country}
          onChange={({ target }) => onChange({ country: target.value, countryregion: undefined })}
        >
          {optionsOf([{ code: '', name: t('members.filters.all_countries') }, ...countries])}
        </SelectField>
      )}
      {isOffered('countryregion') && (
        <SelectField
          label={t('members.filters.countryregion')}
          value={countryregion}
          disabled={!country}
          onChange={({ target }) => onChange({ countryregion: target.value })}
        >
          {optionsOf([{ code: '', name: t('members.filters.all_regions') }, ...regions])}
        </SelectField>
      )}
    </>
  );
}
