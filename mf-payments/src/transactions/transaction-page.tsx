import { useT } from '@kindling/shared/i18n';
import type { PageProps } from '@kindling/shared/remote';
import { pathTo } from '@kindling/shared/router';
import { ErrorState, Loading, Page, TextLink } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { OrderCard } from './order-card';
import { Outcome } from './outcome';
import { isUnknown, UnknownOrder } from './unknown-order';
import { useOrder } from './use-order';

const Result = styled.div`
  display: flex;
  flex: 1;
`;

const Waiting = styled(Loading)`
  flex: 1;
`;

const AllOrders = styled(TextLink)`
  align-self: center;
`;

export default function TransactionPage({ params: { id = '' } }: PageProps): ReactNode {
  const t = useT();
  const { data, error, reload } = useOrder(id);
  return (
    <Page $narrow>
      <Result aria-live="polite">
        {data ? (
          <Outcome id={id} status={data.status} order={data.transaction} />
        ) : isUnknown(error) ? (
          <UnknownOrder />
        ) : error ? (
          <ErrorState asPage error={error} onRetry={reload} />
        ) : (
          <Waiting />
        )}
      </Result>
      {data?.transaction?.paid_at && (
        <>
          <OrderCard order={data.transaction} onChange={reload} />
          <AllOrders $alone to={pathTo('transactions-history')}>
            {t('payments.history.all')}
          </AllOrders>
        </>
      )}
    </Page>
  );
}
