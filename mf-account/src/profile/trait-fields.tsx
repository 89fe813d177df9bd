import { useT } from '@kindling/shared/i18n';
import { traitLabel, traitValueLabel } from '@kindling/shared/profiles';
import { TRAIT_NAMES, TRAITS, type Trait } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { SelectField, Stack } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { SavedConsentSwitch } from './consent-switch';
import { FieldGrid } from './form-frame';
import { InterestPicker } from './interest-picker';
import type { FieldsProps } from './use-profile-form';

function TraitField({ form, trait }: FieldsProps & { trait: Trait }): ReactNode {
  const t = useT();
  return (
    <SelectField
      label={traitLabel(t, trait)}
      value={form.values[trait] ?? ''}
      error={form.faults[trait]}
      onChange={({ target }) => form.edit({ [trait]: target.value || null })}
    >
      <option value="">{t('account.profile.unspecified')}</option>
      {TRAITS[trait].map((value) => (
        <option key={value} value={value}>
          {traitValueLabel(t, trait, value)}
        </option>
      ))}
    </SelectField>
  );
}

/** A member is not asked for what the site never shows. */
export function askedTraits(): Trait[] {
  const shown = session.site.settings.visible_profile_fields;
  return TRAIT_NAMES.filter((trait) => trait !== 'sexuality' && shown.includes(trait));
}

export function TraitFields({ form }: FieldsProps): ReactNode {
  return (
    <FieldGrid>
      {askedTraits().map((trait) => (
        <TraitField key={trait} form={form} trait={trait} />
      ))}
    </FieldGrid>
  );
}

/** The consent, and once it is given, the fields that need it. */
export function SensitiveFields({ form }: FieldsProps): ReactNode {
  return (
    <Stack>
      <SavedConsentSwitch profile={form.values} />
      {form.values.sensitive_consent && (
        <>
          <TraitField form={form} trait="sexuality" />
          <InterestPicker form={form} sexual />
        </>
      )}
    </Stack>
  );
}
