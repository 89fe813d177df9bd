import { LegalFooter } from '@kindling/shared/frame';
import { useT } from '@kindling/shared/i18n';
import type { RouteDeclaration } from '@kindling/shared/manifest';
import { session } from '@kindling/shared/session';
import { color, from, layer, media, radius, size, visuallyHidden } from '@kindling/shared/theme';
import { useMedia } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { css, styled } from 'styled-components';
import { ExtraBoundary } from '../errors/boundaries';
import { Dock } from '../navigation/dock';
import { TopBar } from '../navigation/top-bar';
import { Notices } from '../notices/notices';
import { OfferBanner } from '../offers/offer-banner';
import { UsFooter } from '../pages/us-footer';
import { MAIN_ID } from './use-arrival';

const Main = styled.div<{ $tall: boolean }>`
  display: flex;
  flex: 1;
  flex-direction: column;
  outline: 0;

  /* A tall page keeps the footer out of sight while it loads, so that nothing jumps. */
  min-height: ${({ $tall }) => ($tall ? 'calc(100dvh - 64px)' : '0')};
`;

const SkipLink = styled.a`
  position: fixed;
  top: 12px;
  left: 12px;
  z-index: ${layer.toast};
  padding: 12px 20px;
  border-radius: ${radius.pill};
  background: ${color.primary};
  color: ${color.ink};
  font-weight: 700;

  &:not(:focus) {
    ${visuallyHidden}
  }
`;

const Footer = styled(LegalFooter)<{ $docked: boolean }>`
  ${media.phone} {
    ${({ $docked }) =>
      $docked &&
      css`
        padding-bottom: calc(${size.dock} + 32px);
      `}
  }
`;

interface LayoutProps {
  route: RouteDeclaration | undefined;
  children: ReactNode;
}

/** One tree for all layouts, so that a remote stays mounted when its routes differ in layout. */
export const Layout = observer(function Layout({ route, children }: LayoutProps): ReactNode {
  const t = useT();
  const wide = useMedia(from.md);
  const { layout = 'default', traits = [] } = route ?? {};
  const framed = layout === 'default' || layout === 'chat';
  const barred = framed && (wide || !traits.includes('own-header'));
  const dockless = traits.includes('action-bar') || traits.includes('no-dock');
  const docked = framed && !wide && session.user.current !== null && !dockless;
  const withFooter = layout === 'default' && (wide || !traits.includes('action-bar'));

  return (
    <>
      {barred && (
        <TopBar wide={wide}>
          <SkipLink href={`#${MAIN_ID}`}>{t('shell.skip')}</SkipLink>
        </TopBar>
      )}
      {/* A lander brings its own logo bar, main landmark and footer, because the server writes it whole. */}
      <Main
        id={MAIN_ID}
        tabIndex={-1}
        role={layout === 'lander' ? undefined : 'main'}
        data-layout={layout}
        $tall={withFooter}
      >
        <ExtraBoundary>
          <OfferBanner />
          {layout === 'default' && <Notices />}
        </ExtraBoundary>
        {children}
      </Main>
      {withFooter && (
        <Footer $docked={docked}>
          <UsFooter />
        </Footer>
      )}
      {docked && <Dock />}
    </>
  );
});
