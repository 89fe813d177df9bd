import { LanguageMenu, LoginLink, Logo, navigationAt } from '@kindling/shared/frame';
import { useT } from '@kindling/shared/i18n';
import { LOGIN_ROUTE } from '@kindling/shared/manifest';
import { useRoute } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import {
  breakpoint,
  color,
  contentWidth,
  fontSize,
  from,
  layer,
  media,
  pressable,
  radius,
  size,
  visuallyHidden,
} from '@kindling/shared/theme';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { BackButton } from '../installed/back-button';
import { AccountMenu } from './account-menu';
import { ItemLink } from './item-link';

const Bar = styled.header`
  flex: none;
  background: ${color.page};

  ${from.md} {
    position: sticky;
    top: 0;
    z-index: ${layer.bar};
    border-bottom: 1px solid ${color.line};
    background: ${color.surface};
  }
`;

const Row = styled.div`
  ${contentWidth}
  display: flex;
  align-items: center;
  gap: 2px;
  height: 64px;

  ${from.md} {
    gap: 12px;
    height: 75px;
  }
`;

const Middle = styled.div`
  flex: 1;

  nav {
    display: flex;
    gap: 4px;
    margin-left: 36px;
  }
`;

const Pill = styled(ItemLink)`
  ${pressable}
  position: relative;
  display: flex;
  flex: none;
  align-items: center;
  gap: 8px;
  height: ${size.target};
  padding: 0 16px;
  border-radius: ${radius.pill};
  font-weight: 600;
  text-decoration: none;
`;

const MainItem = styled(Pill)`
  ${media.hover} {
    &:hover {
      background: ${color.sunken};
    }
  }

  &[aria-current] {
    background: ${color.text};
    color: ${color.surface};
  }

  @media (max-width: ${breakpoint.xl - 0.02}px) {
    .label {
      ${visuallyHidden}
    }
  }
`;

const WalletItem = styled(Pill)<{ $offer: boolean }>`
  gap: 6px;
  padding: 0 14px;
  background: ${({ $offer }) => ($offer ? color.goldSoft : color.sunken)};
  color: ${({ $offer }) => ($offer ? color.onGoldSoft : color.text)};
  font-size: ${fontSize.small};
  font-weight: 700;

  /* On the smallest phones, a long translation would push the account off the screen. */
  @media (width < 360px) {
    padding: 0 10px;

    > svg {
      display: none;
    }
  }
`;

interface TopBarProps {
  wide: boolean;
  children: ReactNode;
}

export const TopBar = observer(function TopBar({ wide, children }: TopBarProps): ReactNode {
  const t = useT();
  const user = session.user.current;
  const onLoginPage = useRoute()?.route.name === LOGIN_ROUTE;
  return (
    <Bar>
      {children}
      <Row>
        <BackButton />
        <Logo />
        <Middle>
          {user && wide && (
            <nav aria-label={t('shell.navigation')}>
              {navigationAt('main').map((item) => (
                <MainItem key={item.route} item={item} iconSize={20} />
              ))}
            </nav>
          )}
        </Middle>
        {user &&
          navigationAt('wallet').map((item) => (
            <WalletItem key={item.route} item={item} iconSize={18} $offer={item.audience === 'free'} />
          ))}
        <LanguageMenu />
        {user ? <AccountMenu user={user} wide={wide} /> : !onLoginPage && <LoginLink />}
      </Row>
    </Bar>
  );
});
