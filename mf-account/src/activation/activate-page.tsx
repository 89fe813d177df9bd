import { api, ApiError, newIdempotencyKey } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { Navigate, pathTo, useSearchParams } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { EmptyState, ErrorState, Page, Spinner } from '@kindling/shared/ui';
import { MailCheck } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';

/** The route to go on to, or a failure that says nothing about the link. */
type Outcome = 'activate-done' | 'activate-error' | ApiError;

async function activate(token: string, idempotencyKey: string): Promise<Outcome> {
  try {
    session.user.set((await api('POST /api/activate', { body: { token } }, { idempotencyKey })).user);
    return 'activate-done';
  } catch (thrown) {
    const error = ApiError.from(thrown);
    if (error.code !== 'link_invalid' && error.code !== 'invalid_fields') return error;
    return session.user.current?.status === 'active' ? 'activate-done' : 'activate-error';
  }
}

/** The mailed link. Only this script uses its token, so a mail scanner that fetches the page uses nothing up. */
export function ActivatePage(): ReactNode {
  const t = useT();
  const token = useSearchParams()[0].get('token') ?? '';
  // With the same key, a retry also works if the link was used and only the answer was lost.
  const [key] = useState(newIdempotencyKey);
  const [outcome, setOutcome] = useState<Outcome>();

  useEffect(() => {
    if (!outcome) void activate(token, key).then(setOutcome);
  }, [outcome, token, key]);

  if (typeof outcome === 'string') return <Navigate replace to={pathTo(outcome)} />;
  return (
    <Page>
      {outcome ? (
        <ErrorState asPage error={outcome} onRetry={() => setOutcome(undefined)} />
      ) : (
        <EmptyState asPage icon={MailCheck} title={t('account.activation.busy')}>
          <Spinner />
        </EmptyState>
      )}
    </Page>
  );
}
