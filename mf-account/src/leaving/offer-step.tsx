import type { User } from '@kindling/shared/contract';
import { api, useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { pathTo, useNavigate } from '@kindling/shared/router';
import type { LeavingReason } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { Button, EmptyState, Notice } from '@kindling/shared/ui';
import { BellOff, EyeOff, Tag } from 'lucide';
import type { ReactNode } from 'react';

const ICONS = { invisible: EyeOff, mails: BellOff, discount: Tag };

type Offer = keyof typeof ICONS;

/** The alternative that answers a reason, unless the member has it already or cannot get it. */
export function offerFor(reason: LeavingReason, user: User, discount: number): Offer | undefined {
  switch (reason) {
    case 'found_someone':
    case 'break':
    case 'privacy':
      return user.invisible ? undefined : 'invisible';
    case 'too_many_mails':
      return user.notifications_disabled.length > 0 ? undefined : 'mails';
    case 'too_expensive':
      return discount > 0 ? 'discount' : undefined;
    case 'no_contacts':
    case 'other':
      return undefined;
  }
}

interface OfferStepProps {
  offer: Offer;
  discount: number;
  onDecline: () => void;
}

export function OfferStep({ offer, discount, onDecline }: OfferStepProps): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const { run, busy, error } = useAction(async () => {
    if (offer === 'mails') return navigate(pathTo('notifications'));
    if (offer === 'discount') {
      await api('POST /api/account/stay-discount');
      return navigate(pathTo('credits'));
    }
    const { user } = await api('PATCH /api/account', { body: { invisible: true } });
    void navigate(pathTo('settings'));
    session.user.set(user);
    session.toasts.success(t('account.leaving.now_invisible'));
  });
  return (
    <EmptyState
      icon={ICONS[offer]}
      title={t(`account.leaving.offer.${offer}.title`, { share: discount / 100 })}
      text={t(`account.leaving.offer.${offer}.text`)}
    >
      {error && <Notice tone="error">{error.message}</Notice>}
      <Button wide loading={busy} onClick={() => run()}>
        {t(`account.leaving.offer.${offer}.accept`)}
      </Button>
      <Button wide variant="secondary" onClick={onDecline}>
        {t('account.leaving.decline')}
      </Button>
    </EmptyState>
  );
}
