import type { DiscountCode } from '@kindling/shared/contract';
import { RichText, useMoney } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { Countdown, Notice } from '@kindling/shared/ui';
import { Tag, Timer } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';

export const AppliedCode = observer(function AppliedCode({ code }: { code: DiscountCode }): ReactNode {
  const money = useMoney();
  const { offers } = session;
  const share = code.percentage / 100;
  if (offers.timeBonus) {
    return (
      <Notice icon={Timer} action={<Countdown seconds={offers.timeBonusSeconds} />}>
        <RichText id="payments.discount.bonus" values={{ share }} />
      </Notice>
    );
  }
  const minimum = money({ amount: code.minimum, currency: code.currency });
  return (
    <Notice icon={Tag}>
      <RichText id="payments.discount.welcome" values={{ share, minimum }} />
    </Notice>
  );
});
