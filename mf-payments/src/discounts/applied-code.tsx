import type { DiscountCode } from '@kindling/shared/contract';
import { RichText, useIntl, useMoney } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { Countdown, Notice } from '@kindling/shared/ui';
import { Tag, Timer } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { isPersonal } from './price';

export const AppliedCode = observer(function AppliedCode({ code }: { code: DiscountCode }): ReactNode {
  const intl = useIntl();
  const money = useMoney();
  const { offers } = session;
  const share = code.percentage / 100;
  if (isPersonal(code)) {
    const date = intl.formatDate(code.expires, { dateStyle: 'long' });
    return (
      <Notice icon={Tag}>
        <RichText id="payments.discount.personal" values={{ share, date }} />
      </Notice>
    );
  }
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
