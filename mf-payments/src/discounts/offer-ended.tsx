import { useT } from '@kindling/shared/i18n';
import { TIME_BONUS } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { Notice } from '@kindling/shared/ui';
import { TimerOff } from 'lucide';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';

/** Says why prices changed, when the offer that the page showed runs out. */
export const OfferEnded = observer(function OfferEnded(): ReactNode {
  const t = useT();
  const active = session.offers.active?.code;
  const [{ shown, ended }, setState] = useState<Record<'shown' | 'ended', string | undefined>>({
    shown: active,
    ended: undefined,
  });
  if (active !== shown) setState({ shown: active, ended: shown });

  if (!ended) return null;
  return (
    <div role="alert">
      <Notice icon={TimerOff}>
        {t(ended === TIME_BONUS.code ? 'payments.discount.bonus_ended' : 'payments.discount.welcome_ended')}
      </Notice>
    </div>
  );
});
