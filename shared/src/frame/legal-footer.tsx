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

/** The minimum age and, on a site that has them, that some profiles are fictional. */
export function Disclaimer(): ReactNode {
  const t = useT();
  const { min_age, has_fictional_profiles, fictional_warning } = session.site.settings;
  const adults = t('shared.disclaimer.adults', { min_age });
  return has_fictional_profiles
    ? `${adults} ${fictional_warning || t('shared.disclaimer.fictional')}`
    : adults;
}

interface LegalFooterProps {
  className?: string;
  /** A last line, under the disclaimer. */
  children?: ReactNode;
}

export function LegalFooter({ className, children }: LegalFooterProps): ReactNode {
  const t = useT();
  const links = navigationAt('footer');
  return (
    <Ground className={className}>
      <Content>
        <Logo onPlum />
        {links.length > 0 && (
          <nav aria-label={t('shared.footer')}>
            {links.map(({ route, label }) => (
              <Link key={route} to={pathTo(route)}>
                {t(label)}
              </Link>
            ))}
          </nav>
        )}
        <p>
          <Disclaimer />
        </p>
        {children}
      </Content>
    </Ground>
  );
}
