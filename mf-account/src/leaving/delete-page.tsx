import { useAnswer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { useSearchParams } from '@kindling/shared/router';
import { LEAVING_REASONS } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { ErrorState, Loading, Page, PageTitle } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import { useEffect, useRef, type ReactNode } from 'react';
import { ConfirmStep } from './confirm-step';
import { offerFor, OfferStep } from './offer-step';
import { ReasonStep } from './reason-step';

/** The step is in the address, so that Back works, also from an order's page. */
export const DeletePage = observer(function DeletePage(): ReactNode {
  const t = useT();
  const [query, setQuery] = useSearchParams();
  const { data, error, reload } = useAnswer('GET /api/account/deletion');
  const user = session.user.current;
  const reason = LEAVING_REASONS.find((known) => known === query.get('reason'));
  const declined = query.has('declined');

  // The button that had the focus goes with its step.
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (reason) title.current?.focus();
  }, [reason, declined]);

  function step(): ReactNode {
    if (!reason) return <ReasonStep onChosen={(chosen) => setQuery({ reason: chosen })} />;
    if (error) return <ErrorState error={error} onRetry={reload} />;
    if (!data || !user) return <Loading />;
    const offer = declined ? undefined : offerFor(reason, user, data.discount);
    if (!offer) return <ConfirmStep reason={reason} stakes={data} />;
    return (
      <OfferStep
        offer={offer}
        discount={data.discount}
        onDecline={() => setQuery({ reason, declined: '1' })}
      />
    );
  }

  return (
    <Page $narrow>
      <PageTitle ref={title} tabIndex={-1}>
        {t('account.leaving.title')}
      </PageTitle>
      {step()}
    </Page>
  );
});
