import type { Order } from '@kindling/shared/contract';
import { RichText, useMoney, useT } from '@kindling/shared/i18n';
import type { PageProps } from '@kindling/shared/remote';
import { pathTo } from '@kindling/shared/router';
import { ButtonLink, EmptyState, ErrorState, Loading, Page, Spinner, TextLink } from '@kindling/shared/ui';
import { CircleX, Crown, Hourglass, SearchX, Undo2 } from 'lucide';
import type { ReactNode } from 'react';
import { keptPurchase } from '../purchase';
import { useOrder } from './use-order';

function Outcome({ order }: { order: Order }): ReactNode {
  const t = useT();
  const money = useMoney();
  const purchase = keptPurchase(order.id);
  const onward = {
    to: purchase.next ?? pathTo('members'),
    children: t(purchase.next ? 'payments.order.continue' : 'payments.order.browse'),
  };

  switch (order.status) {
    case 'pending':
      return (
        <EmptyState
          asPage
          icon={Hourglass}
          title={t('payments.order.pending.title')}
          text={t('payments.order.pending.text')}
        >
          <Spinner />
          <TextLink $alone {...onward} />
        </EmptyState>
      );
    case 'completed':
      return (
        <EmptyState
          asPage
          icon={Crown}
          title={t('payments.order.completed.title', { credits: order.credits })}
          text={<RichText id="payments.order.completed.text" values={{ price: money(order) }} />}
        >
          <ButtonLink wide {...onward} />
        </EmptyState>
      );
    case 'failed':
    case 'cancelled':
      return (
        <EmptyState
          asPage
          icon={CircleX}
          title={t('payments.order.failed.title')}
          text={t('payments.order.failed.text')}
        >
          <ButtonLink wide to={pathTo('credits-id-paymentmethod', { id: order.bundle }, purchase)}>
            {t('shared.retry')}
          </ButtonLink>
          <TextLink $alone {...onward} />
        </EmptyState>
      );
    case 'refunded':
    case 'charged_back':
      return (
        <EmptyState
          asPage
          icon={Undo2}
          title={t('payments.order.reversed.title')}
          text={t('payments.order.reversed.text')}
        >
          <ButtonLink wide {...onward} />
        </EmptyState>
      );
  }
}

export function TransactionPage({ params: { id = '' } }: PageProps): ReactNode {
  const t = useT();
  const { data: order, error, reload } = useOrder(id);
  return (
    <Page aria-live="polite">
      {order ? (
        <Outcome order={order} />
      ) : error?.status === 404 ? (
        <EmptyState
          asPage
          icon={SearchX}
          title={t('payments.order.unknown.title')}
          text={t('payments.order.unknown.text')}
        >
          <ButtonLink wide to={pathTo('credits')}>
            {t('payments.choose_bundle')}
          </ButtonLink>
        </EmptyState>
      ) : error ? (
        <ErrorState asPage error={error} onRetry={reload} />
      ) : (
        <Loading />
      )}
    </Page>
  );
}
