import { useIntl, useT } from '@kindling/shared/i18n';
import { countryName, traitLabel, traitValueLabel } from '@kindling/shared/profiles';
import { TRAIT_NAMES, TRAITS } from '@kindling/shared/rules';
import { color, fontSize } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Profile } from '../contract';
import { SectionTitle } from './profile-layout';

const List = styled.dl`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
  gap: 12px 16px;
  margin: 0;

  dt {
    color: ${color.muted};
    font-size: ${fontSize.small};
  }

  dd {
    margin: 0;
    font-weight: 600;
  }
`;

/** The fields that are filled in, of those that the site shows. */
export function Facts({ profile }: { profile: Profile }): ReactNode {
  const t = useT();
  const intl = useIntl();
  const { gender, country, traits, fictional } = profile;
  const facts = [
    [t('shared.view.gender'), gender && t(`shared.view.gender.${gender}`)],
    [t('shared.view.country'), !fictional && country && countryName(intl, country)],
    ...TRAIT_NAMES.map((trait) => {
      // A newer server may know values that this release does not.
      const value = TRAITS[trait].find((known) => known === traits[trait]);
      return [traitLabel(t, trait), value && traitValueLabel(t, trait, value)] as const;
    }),
  ] as const;
  const filled = facts.filter(([, value]) => value);
  if (filled.length === 0) return null;
  return (
    <section>
      <SectionTitle>{t('shared.view.facts')}</SectionTitle>
      <List>
        {filled.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </List>
    </section>
  );
}
