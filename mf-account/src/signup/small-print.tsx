import { RichText, useT } from '@kindling/shared/i18n';
import { hasRoute, pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { color, fontSize } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Text = styled.p`
  color: ${color.muted};
  font-size: ${fontSize.caption};
  text-align: center;
`;

/** It opens in a new tab, so that what was typed stays. */
function linkTo(route: string): (parts: ReactNode[]) => ReactNode {
  return (parts) => (
    <a href={pathTo(route)} target="_blank" rel="noreferrer">
      {parts}
    </a>
  );
}

export function SmallPrint(): ReactNode {
  const t = useT();
  const { min_age, has_fictional_profiles } = session.site.settings;
  return (
    <Text>
      {hasRoute('pages-terms') && hasRoute('pages-privacy') && (
        <RichText
          id="account.signup.terms"
          values={{ terms: linkTo('pages-terms'), privacy: linkTo('pages-privacy') }}
        />
      )}{' '}
      {t('shared.disclaimer.adults', { min_age })}{' '}
      {has_fictional_profiles && t('shared.disclaimer.fictional')}
    </Text>
  );
}
