import { redirectFor, SHELL } from '@kindling/shared/manifest';
import { CurrentPage, lazy } from '@kindling/shared/remote';
import { getReleases, Navigate, useLocation, useRoute } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import { usePageHidden } from './current/page-hidden';
import { ExtraBoundary, PageBoundary } from './errors/boundaries';
import { ErrorPage } from './errors/error-page';
import { Layout } from './frame/layout';
import { LoadingBar } from './frame/loading-bar';
import { Toasts } from './frame/toasts';
import { useArrival } from './frame/use-arrival';
import { useTitle } from './frame/use-title';
import { LanguagePage } from './language/language-page';
import { LoginPage } from './login/login-page';
import { manifest } from './manifest';
import { writtenPages } from './pages/lazy-pages';
import { Popups } from './popups/popups';
import { prefetchRemotes } from './remotes/prefetch';
import { PageSlot } from './remotes/slots';

const pages = {
  login: LoginPage,
  'lang-config': LanguagePage,
  complaints: lazy(() => import('./complaints/complaints-page')),
  ...writtenPages,
};

export const App = observer(function App(): ReactNode {
  const { pathname, search } = useLocation();
  const match = useRoute();
  const loggedIn = session.user.current !== null;
  const elsewhere = match && redirectFor(getReleases(), match.route, { loggedIn, pathname, search });
  useTitle(match?.route);
  useArrival();

  const onLander = match?.route.layout === 'lander';
  usePageHidden(onLander);
  useEffect(() => (onLander ? undefined : prefetchRemotes()), [onLander]);

  function content(): ReactNode {
    if (!match) return <ErrorPage status={404} />;
    if (elsewhere) return <Navigate to={elsewhere} replace />;
    if (match.owner.name === SHELL) return <CurrentPage manifest={manifest} pages={pages} />;
    return <PageSlot key={match.owner.name} release={match.owner} />;
  }

  return (
    <>
      <Layout route={match?.route}>
        <PageBoundary>{content()}</PageBoundary>
      </Layout>
      <ExtraBoundary>
        <Popups />
      </ExtraBoundary>
      <LoadingBar />
      <Toasts />
    </>
  );
});
