import type { Transaction } from '@kindling/shared/contract';
import { useIntl, useMoney, useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { fontSize } from '@kindling/shared/theme';
import { Card, Icon, Muted, Tag, TextButton, TextLink } from '@kindling/shared/ui';
import { ReceiptText, Undo2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { WithdrawDialog } from './withdraw-dialog';

const TONES = {
  pending: 'warning',
  refund_pending: 'warning',
  completed: 'new',
  failed: 'quiet',
  cancelled: 'quiet',
  refunded: 'quiet',
  charged_back: 'quiet',
} as const;

const Frame = styled(Card)`
  display: grid;
  gap: 4px;
`;

const Row = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;

  h2,
  b {
    font-size: ${fontSize.name};
    font-weight: 700;
  }
`;

const Actions = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 0 20px;
  margin-bottom: -10px;
  font-size: ${fontSize.small};
`;

export function OrderCard({ order, onChange }: { order: Transaction; onChange: () => void }): ReactNode {
  const t = useT();
  const intl = useIntl();
  const money = useMoney();
  const [withdrawing, setWithdrawing] = useState(false);
  const { id, currency, refunded, refund_pending: owed, withdrawable } = order;
  const state = owed > 0 ? 'refund_pending' : order.status;
  const notes = [
    order.code_used_up && t('payments.history.code_used_up'),
    refunded > 0 && t('payments.history.refunded', { amount: money({ amount: refunded, currency }) }),
    owed > 0 && t('payments.history.owed', { amount: money({ amount: owed, currency }) }),
    withdrawable &&
      t('payments.withdraw.until', { date: intl.formatDate(withdrawable.until, { dateStyle: 'long' }) }),
  ].filter(Boolean);

  return (
    <Frame>
      <Row>
        <h2>{t('payments.bundle.credits', { credits: order.credits })}</h2>
        <b>{money(order)}</b>
      </Row>
      <Row>
        <Muted $small>
          {intl.formatDate(order.created_at, { dateStyle: 'medium', timeStyle: 'short' })} ·{' '}
          {t(`payments.method.${order.method}`)}
        </Muted>
        <Tag $tone={TONES[state]}>{t(`payments.status.${state}`)}</Tag>
      </Row>
      {notes.length > 0 && <Muted $small>{notes.join(' ')}</Muted>}
      {order.paid_at && (
        <Actions>
          <TextLink $alone to={pathTo('transactions-receipt', { id })}>
            <Icon icon={ReceiptText} size={18} />
            {t('payments.receipt.title')}
          </TextLink>
          {withdrawable && (
            <TextButton $alone onClick={() => setWithdrawing(true)}>
              <Icon icon={Undo2} size={18} />
              {t('payments.withdraw.start')}
            </TextButton>
          )}
        </Actions>
      )}
      {withdrawing && withdrawable && (
        <WithdrawDialog
          order={order}
          terms={withdrawable}
          onChange={onChange}
          onClose={() => setWithdrawing(false)}
        />
      )}
    </Frame>
  );
}
