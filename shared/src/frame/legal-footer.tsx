import { useT } from '@kindling/shared/i18n';
import { Link, pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { color, contentWidth, fontSize, onPlum, size } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Logo } from './logo';
import { navigationAt } from './navigation';

const Ground = styled.footer`
  ${onPlum}
  margin-top: auto;
  padding-block: 20px 28px;
  border-top: 1px solid #ffffff14;
  background: ${color.night};
  font-size: ${fontSize.small};
`;

const Content = styled.div`
  ${contentWidth}
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 8px 24px;

  nav {
    display: flex;
    flex-wrap: wrap;
    column-gap: 24px;
  }

  nav a {
    display: grid;
    place-items: center;
    min-width: ${size.target};
    min-height: ${size.target};
    text-decoration: none;

    &:hover {
      text-decoration: underline;
    }
  }

  p {
    width: 100%;
    color: ${color.muted};
  }
`;

const CompactGround = styled(Ground)`
  padding-block: 4px 8px;
  font-size: ${fontSize.caption};
  line-height: 1.3;
  text-align: center;

  ${Content} {
    row-gap: 0;
  }

  p {
    align-content: center;
    min-height: 32px;
  }

  nav {
    justify-content: center;
    width: 100%;
    column-gap: 16px;
  }
`;

/** The minimum age and, on a site that has them, that some profiles are fictional. */
export function Disclaimer(): ReactNode {
  const t = useT();
  const { min_age, has_fictional_profiles, fictional_warning } = session.site.settings;
  const adults = t('shared.disclaimer.adults', { min_age });
  return has_fictional_profiles
    ? `${adults} ${fictional_warning || t('shared.disclaimer.fictional')}`
    : adults;
}

function Links(): ReactNode {
  const t = useT();
  const links = navigationAt('footer');
  if (links.length === 0) return null;
  return (
    <nav aria-label={t('shared.footer')}>
      {links.map(({ route, label }) => (
        <Link key={route} to={pathTo(route)}>
          {t(label)}
        </Link>
      ))}
    </nav>
  );
}

interface LegalFooterProps {
  className?: string;
  /** A last line, under the disclaimer. */
  children?: ReactNode;
}

export function LegalFooter({ className, children }: LegalFooterProps): ReactNode {
  return (
    <Ground className={className}>
      <Content>
        <Logo onPlum />
        <Links />
        <p>
          <Disclaimer />
        </p>
        {children}
      </Content>
    </Ground>
  );
}

/** Starts with the disclaimer, which so shows on the first screen of a page that leaves it a strip. */
export function CompactFooter(): ReactNode {
  return (
    <CompactGround>
      <Content>
        <p>
          <Disclaimer />
        </p>
        <Links />
      </Content>
    </CompactGround>
  );
}
