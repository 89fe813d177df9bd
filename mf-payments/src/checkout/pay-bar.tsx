import type { Action } from '@kindling/shared/http';
import { useMoney, useT } from '@kindling/shared/i18n';
import { fictionalIcon } from '@kindling/shared/profiles';
import { session } from '@kindling/shared/session';
import { fontSize } from '@kindling/shared/theme';
import { ActionBar, Button, Icon, Muted, Notice } from '@kindling/shared/ui';
import { Lock } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Price } from '../discounts/price';
import type { Wish } from './use-payment';

const Assurance = styled(Muted)`
  width: 100%;
  font-size: ${fontSize.caption};
  text-align: center;
`;

const Failure = styled(Notice)`
  width: 100%;
`;

/** It goes right under the price, so that on a phone it is in view before the sticky button is pressed. */
export function FictionalCosts(): ReactNode {
  const t = useT();
  if (!session.site.settings.has_fictional_profiles) return null;
  return (
    <Notice tone="fictional" icon={fictionalIcon()}>
      {t('payments.fictional')}
    </Notice>
  );
}

interface PayBarProps {
  wish: Omit<Wish, 'code' | 'expected_amount'>;
  price: Price;
  payment: Action<[Wish]>;
  /** The price may be about to change. */
  waiting?: boolean;
}

/** Orders at the price that it shows, or not at all. */
export function PayBar({ wish, price, payment, waiting = false }: PayBarProps): ReactNode {
  const t = useT();
  const money = useMoney();
  const { run, busy, error } = payment;
  const label = wish.method === 'directdebit' ? 'payments.checkout.continue' : 'payments.checkout.pay';
  return (
    <ActionBar>
      {error && <Failure tone="error">{Object.values(error.fields)[0] ?? error.message}</Failure>}
      <Button
        wide
        loading={busy || waiting}
        onClick={() => run({ ...wish, code: price.code?.code, expected_amount: price.amount })}
      >
        <Icon icon={Lock} size={18} />
        {t(label, { price: money(price) })}
      </Button>
      <Assurance>{t('payments.checkout.once')}</Assurance>
    </ActionBar>
  );
}
