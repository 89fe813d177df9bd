import { useAnswer } from '@kindling/shared/http';
import { i18n, useT } from '@kindling/shared/i18n';
import { Navigate, pathTo, useSearchParams } from '@kindling/shared/router';
import { ButtonLink, ErrorState, Loading, Notice, Page, PageTitle } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { usePurchase } from '../purchase';
import { MandateForm } from './mandate-form';
import { Total } from './total';
import type { Wish } from './use-mandate';

function DirectDebit({ wish }: { wish: Wish }): ReactNode {
  const t = useT();
  const purchase = usePurchase();
  const { language } = i18n;
  const { data, error, reload } = useAnswer('GET /api/direct-debit', { query: { ...wish, language } });
  // The last quote stays while another loads, so that nothing typed is lost.
  const [quote, setQuote] = useState(data);
  if (data && data !== quote) setQuote(data);

  const checkoutPath = pathTo('credits-id-paymentmethod', { id: wish.bundle }, purchase);
  const refusal = error?.status === 422 ? (Object.values(error.fields)[0] ?? error.message) : quote?.refusal;
  if (refusal) {
    return (
      <>
        <Notice tone="error">{refusal}</Notice>
        <ButtonLink wide to={checkoutPath}>
          {t('payments.debit.other_method')}
        </ButtonLink>
      </>
    );
  }
  if (!quote) return error ? <ErrorState error={error} onRetry={reload} /> : <Loading />;
  return (
    <>
      <Total quote={quote} changeAt={checkoutPath} />
      <MandateForm wish={wish} quote={quote} requote={reload} checkoutPath={checkoutPath} />
    </>
  );
}

export default function DirectDebitPage(): ReactNode {
  const t = useT();
  const [query] = useSearchParams();
  const purchase = usePurchase();
  const bundle = Number(query.get('bundle'));
  if (!Number.isInteger(bundle) || bundle < 1)
    return <Navigate replace to={pathTo('credits', {}, purchase)} />;
  return (
    <Page $narrow>
      <PageTitle>{t('payments.method.directdebit')}</PageTitle>
      <DirectDebit wish={{ bundle, country: purchase.country, code: purchase.code }} />
    </Page>
  );
}
