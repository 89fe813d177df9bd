import { redirectFor } from '@kindling/shared/manifest';
import { lazy, Waiting } from '@kindling/shared/remote';
import { getReleases, Navigate, useLocation, useRoute } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import type { ReactNode } from 'react';
import { PageBoundary } from '../errors/boundaries';
import { ErrorPage } from '../errors/error-page';
import { LoadingBar } from '../frame/loading-bar';
import { Toasts } from '../frame/toasts';
import { useArrival } from '../frame/use-arrival';
import { PageSlot } from '../remotes/slots';

const OfficeFrame = lazy(() => import('./office-frame'));

/** The shell of the back office: no polling, pop-ups or offers. */
export function OfficeApp(): ReactNode {
  const { pathname, search } = useLocation();
  const match = useRoute();
  const loggedIn = session.office !== undefined;
  const elsewhere = match && redirectFor(getReleases(), match.route, { loggedIn, pathname, search });
  useArrival();

  function content(): ReactNode {
    if (!match) return <ErrorPage status={404} />;
    if (elsewhere) return <Navigate to={elsewhere} replace />;
    return <PageSlot key={match.owner.name} release={match.owner} />;
  }

  return (
    <Waiting>
      <OfficeFrame>
        <PageBoundary>{content()}</PageBoundary>
      </OfficeFrame>
      <LoadingBar />
      <Toasts />
    </Waiting>
  );
}
