import type { Region, Town } from '@kindling/shared/contract';
import { useIntl, useT } from '@kindling/shared/i18n';
import { countryName } from '@kindling/shared/profiles';
import { session } from '@kindling/shared/session';
import { SelectField, Stack } from '@kindling/shared/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { FieldGrid } from './form-frame';
import { LocateButton } from './locate-button';
import { TownField } from './town-field';
import type { FieldsProps } from './use-profile-form';

export function LocationFields({ form }: FieldsProps): ReactNode {
  const t = useT();
  const intl = useIntl();
  const [regions, setRegions] = useState<Partial<Record<string, Region[]>>>({});
  const { country, region, city } = form.values.location;
  const countries = [...new Set([country, ...session.site.settings.countries])]
    .map((code) => ({ code, name: countryName(intl, code) }))
    .sort((one, other) => one.name.localeCompare(other.name, intl.locale));

  useEffect(() => {
    session.site.loadRegions().then(setRegions, (error: unknown) => session.toasts.error(error));
  }, [country]);

  function moveTo(town: Town): void {
    form.edit({ location: { country: town.country, region: town.region_code, city: town.city } });
  }

  return (
    <Stack>
      <FieldGrid>
        <SelectField
          label={t('account.location.country')}
          value={country}
          error={form.faults.country}
          onChange={({ target }) =>
            form.edit({ location: { country: target.value, region: null, city: null } })
          }
        >
          {countries.map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </SelectField>
        <TownField
          country={country}
          value={city ?? ''}
          error={form.faults.city}
          onType={(text) => form.edit({ location: { country, region, city: text || null } })}
          onChoose={moveTo}
        />
        <SelectField
          label={t('account.location.region')}
          value={region ?? ''}
          error={form.faults.region}
          onChange={({ target }) =>
            form.edit({ location: { country, region: target.value || null, city: null } })
          }
        >
          <option value="">{t('account.profile.unspecified')}</option>
          {regions[country]?.map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </SelectField>
      </FieldGrid>
      <LocateButton onFound={moveTo} />
    </Stack>
  );
}
