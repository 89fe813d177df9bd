import type { WithdrawableOrder } from '@kindling/shared/contract';
import { api, useAction } from '@kindling/shared/http';
import { useIntl, useMoney, useT } from '@kindling/shared/i18n';
import { Button, Card, Heading, Notice, Stack } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';

function Withdrawal({ token, order }: { token: string; order: WithdrawableOrder }): ReactNode {
  const t = useT();
  const intl = useIntl();
  const [step, setStep] = useState<'offered' | 'asked' | 'done'>('offered');
  const { run, busy, error } = useAction(async () => {
    await api('POST /api/decisions/withdrawal', {
      body: { token, order: order.id, expected_amount: order.refund },
    });
    setStep('done');
  });
  const values = {
    credits: order.unspent_credits,
    amount: useMoney()({ amount: order.refund, currency: order.currency }),
    until: intl.formatDate(order.until, { dateStyle: 'long', timeStyle: 'short' }),
  };

  return (
    <Stack $gap={8}>
      <p role="status">{t(`account.appeal.withdraw.${step === 'done' ? 'done' : 'terms'}`, values)}</p>
      {error && <Notice tone="error">{error.message}</Notice>}
      {step === 'offered' && (
        <div>
          <Button compact variant="quiet" onClick={() => setStep('asked')}>
            {t('account.appeal.withdraw.start')}
          </Button>
        </div>
      )}
      {step === 'asked' && (
        <>
          <Button compact autoFocus variant="quiet" onClick={() => setStep('offered')}>
            {t('account.appeal.withdraw.keep')}
          </Button>
          <Button compact loading={busy} onClick={() => run()}>
            {t('account.appeal.withdraw.confirm')}
          </Button>
        </>
      )}
    </Stack>
  );
}

export function Withdrawals({ token, orders }: { token: string; orders: WithdrawableOrder[] }): ReactNode {
  const t = useT();
  if (orders.length === 0) return null;
  return (
    <Card>
      <Stack>
        <Heading>{t('account.appeal.withdraw.title')}</Heading>
        {orders.map((order) => (
          <Withdrawal key={order.id} token={token} order={order} />
        ))}
      </Stack>
    </Card>
  );
}
