import { useIntl, useT } from '@kindling/shared/i18n';
import { Link, pathTo } from '@kindling/shared/router';
import { addressLineOf } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { color, size } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Line = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  column-gap: 24px;
  width: 100%;
  color: ${color.muted};

  address {
    font-style: normal;
  }

  a {
    display: grid;
    place-items: center;
    min-height: ${size.target};
  }
`;

/** For readers of English: who runs the site and where, and the privacy text for the United States. */
export function UsFooter(): ReactNode {
  const t = useT();
  const { locale } = useIntl();
  if (locale !== 'en') return null;

  const { company } = session.site;
  return (
    <Line>
      <address>{[company.name, addressLineOf(company, locale)].filter(Boolean).join(', ')}</address>
      <Link to={pathTo('pages-privacy', {}, { region: 'us' })}>{t('shell.footer.us_privacy')}</Link>
    </Line>
  );
}
