import type { OrderStatus, Transaction } from '@kindling/shared/contract';
import { useAnswer } from '@kindling/shared/http';
import { RichText, useMoney, useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { ButtonLink, EmptyState, Spinner, TextLink } from '@kindling/shared/ui';
import { CircleCheck, CircleX, Crown, Hourglass, Undo2 } from 'lucide';
import type { ReactNode } from 'react';
import { keptPurchase, wasRepeat } from '../purchase';

const REPEAT_FALLBACKS = ['card', 'paypal'] as const;

function checkoutPath({ id, bundle, country }: Transaction, paymentmethod: string): string {
  return pathTo('credits-id-paymentmethod', { id: bundle, paymentmethod }, { ...keptPurchase(id), country });
}

function Fallbacks({ order }: { order: Transaction }): ReactNode {
  const t = useT();
  const { data } = useAnswer('GET /api/bundles', { query: { country: order.country } });
  return REPEAT_FALLBACKS.filter((method) => method === 'card' || data?.methods.includes(method)).map(
    (method) => (
      <ButtonLink
        key={method}
        wide
        variant={method === 'card' ? 'primary' : 'secondary'}
        to={checkoutPath(order, method)}
      >
        {t(method === 'card' ? 'payments.repeat.with_card' : 'payments.repeat.with_paypal')}
      </ButtonLink>
    ),
  );
}

interface OutcomeProps {
  id: string;
  status: OrderStatus;
  /** Null for anyone but the member who placed it. */
  order: Transaction | null;
}

export function Outcome({ id, status, order }: OutcomeProps): ReactNode {
  const t = useT();
  const money = useMoney();
  const { next } = keptPurchase(id);
  const onward = session.user.current
    ? {
        to: next ?? pathTo('members'),
        children: t(next ? 'payments.order.continue' : 'payments.order.browse'),
      }
    : { to: pathTo('login', {}, { next: pathTo('transactions', { id }) }), children: t('shared.login') };

  switch (status) {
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
    case 'completed': {
      const result = !order
        ? { icon: CircleCheck, title: t('payments.order.paid.title'), text: t('payments.order.paid.text') }
        : order.withdrawal
          ? { icon: Undo2, title: t('payments.withdraw.done') }
          : {
              icon: Crown,
              title: t('payments.order.completed.title', { credits: order.credits }),
              text: <RichText id="payments.order.completed.text" values={{ price: money(order) }} />,
            };
      return (
        <EmptyState asPage {...result}>
          <ButtonLink wide {...onward} />
        </EmptyState>
      );
    }
    case 'failed':
    case 'cancelled': {
      const isRepeat = order !== null && (order.saved_card || wasRepeat(id));
      const byCard = isRepeat && order.method === 'card';
      return (
        <EmptyState
          asPage
          icon={CircleX}
          title={t(byCard ? 'payments.repeat.failed' : 'payments.order.failed.title')}
          text={t('payments.order.failed.text')}
        >
          {isRepeat && <Fallbacks order={order} />}
          {order && !isRepeat && (
            <ButtonLink wide to={checkoutPath(order, order.method)}>
              {t('shared.retry')}
            </ButtonLink>
          )}
          <TextLink $alone {...onward} />
        </EmptyState>
      );
    }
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
