import type { Transaction } from '@kindling/shared/contract';
import { api, ApiError, useAction } from '@kindling/shared/http';
import { RichText, useMoney, useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { Button, Dialog, EmptyState, Notice } from '@kindling/shared/ui';
import { Undo2 } from 'lucide';
import type { ReactNode } from 'react';

interface WithdrawDialogProps {
  order: Transaction;
  terms: NonNullable<Transaction['withdrawable']>;
  onChange: () => void;
  onClose: () => void;
}

export function WithdrawDialog({ order, terms, onChange, onClose }: WithdrawDialogProps): ReactNode {
  const t = useT();
  const money = useMoney();
  const { run, busy, error } = useAction(async () => {
    try {
      await api('POST /api/transactions/{id}/withdrawal', {
        params: { id: order.id },
        body: { expected_amount: terms.amount },
      });
      session.toasts.success(t('payments.withdraw.done'));
      session.user.refresh().catch(() => undefined);
    } catch (failure) {
      const { code, status } = ApiError.from(failure);
      if (code !== 'not_withdrawable') {
        if (status === 409) onChange();
        throw failure;
      }
      // The dialog goes with the right to withdraw, so it cannot say this itself.
      session.toasts.error(failure);
    }
    onChange();
    onClose();
  });

  const title = t('payments.withdraw.title');
  const values = { credits: terms.credits, amount: money({ ...order, amount: terms.amount }) };
  const text = (
    <>
      <RichText id="payments.withdraw.text" values={values} />{' '}
      {terms.amount + order.refunded === order.amount && t('payments.withdraw.premium')}
    </>
  );
  return (
    <Dialog label={title} onClose={onClose}>
      <EmptyState icon={Undo2} title={title} text={text}>
        {error && <Notice tone="error">{error.message}</Notice>}
        <Button wide variant="secondary" onClick={onClose}>
          {t('payments.withdraw.keep')}
        </Button>
        <Button wide loading={busy} onClick={() => run()}>
          {t('payments.withdraw.confirm')}
        </Button>
      </EmptyState>
    </Dialog>
  );
}
