import { ApiError } from '@kindling/shared/http';
import { i18n } from '@kindling/shared/i18n';
import { ErrorBoundary, Waiting } from '@kindling/shared/remote';
import { useLocation } from '@kindling/shared/router';
import { Loading } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { blame } from '../remotes/reports';
import { ErrorPage } from './error-page';

/** It uses nothing that the error page could have failed on: no router, no styles. */
function LastResort(): ReactNode {
  return (
    <div role="alert" className="last-resort">
      <h1>{i18n.t('shell.error.failed')}</h1>
      <a href="/">{i18n.t('shell.error.failed_home')}</a>
    </div>
  );
}

/** Around a page: if it throws, the error page shows in its place until the member goes elsewhere. */
export function PageBoundary({ children }: { children: ReactNode }): ReactNode {
  const { key } = useLocation();
  const [failure, setFailure] = useState<ApiError>();

  function keep(error: unknown): void {
    blame(error);
    // Only the server's messages are meant for members.
    setFailure(error instanceof ApiError ? error : undefined);
  }

  return (
    <ErrorBoundary resetKey={key} onError={blame} fallback={<LastResort />}>
      <ErrorBoundary
        resetKey={key}
        onError={keep}
        fallback={<ErrorPage status={failure?.status || undefined} message={failure?.message} />}
      >
        <Waiting fallback={<Loading />}>{children}</Waiting>
      </ErrorBoundary>
    </ErrorBoundary>
  );
}

/** Around what a page can do without, such as a banner or a pop-up. */
export function ExtraBoundary({ children }: { children: ReactNode }): ReactNode {
  return (
    <ErrorBoundary resetKey={useLocation().key} onError={blame}>
      <Waiting>{children}</Waiting>
    </ErrorBoundary>
  );
}
