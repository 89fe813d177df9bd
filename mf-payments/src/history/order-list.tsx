import { useAnswer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { ButtonLink, EmptyState, ErrorState, Loading, Stack } from '@kindling/shared/ui';
import { ReceiptText } from 'lucide';
import type { ReactNode } from 'react';
import { OrderCard } from '../transactions/order-card';
import { useAccountNews } from '../transactions/use-order';
import { Pager } from './pager';

export function OrderList({ page }: { page: number }): ReactNode {
  const t = useT();
  const { data, error, reload } = useAnswer('GET /api/transactions', { query: { page } });
  useAccountNews(reload);

  if (error) return <ErrorState error={error} onRetry={reload} />;
  if (!data) return <Loading />;
  if (data.pages === 0) {
    return (
      <EmptyState
        icon={ReceiptText}
        title={t('payments.history.empty.title')}
        text={t('payments.history.empty.text')}
      >
        <ButtonLink wide to={pathTo('credits')}>
          {t('payments.choose_bundle')}
        </ButtonLink>
      </EmptyState>
    );
  }
  return (
    <>
      <Stack as="ul" $gap={12}>
        {data.transactions.map((order) => (
          <li key={order.id}>
            <OrderCard order={order} onChange={reload} />
          </li>
        ))}
      </Stack>
      <Pager page={page} pages={data.pages} />
    </>
  );
}
