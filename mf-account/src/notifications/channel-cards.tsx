import { api, useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import type { IconData } from '@kindling/shared/manifest';
import { session } from '@kindling/shared/session';
import { color } from '@kindling/shared/theme';
import { Button, Card, Icon, Muted } from '@kindling/shared/ui';
import { BellOff, BellRing, Mail, MailX } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Row = styled(Card)`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  gap: 12px 14px;

  > div {
    flex: 1 1 14em;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  h2 {
    font: inherit;
    font-weight: 700;
  }
`;

const Disc = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  width: 44px;
  height: 44px;
  border-radius: 50%;
  background: ${color.goldSoft};
  color: ${color.onGoldSoft};
`;

interface ChannelCardProps {
  icon: IconData;
  title: string;
  state: string;
  children: ReactNode;
}

function ChannelCard({ icon, title, state, children }: ChannelCardProps): ReactNode {
  return (
    <Row as="section">
      <Disc>
        <Icon icon={icon} />
      </Disc>
      <div>
        <h2>{title}</h2>
        <Muted $small aria-live="polite">
          {state}
        </Muted>
      </div>
      {children}
    </Row>
  );
}

export const MailCard = observer(function MailCard(): ReactNode {
  const t = useT();
  const user = session.user.current;
  const resume = useAction(() =>
    api('PATCH /api/account', { body: { notifications_disabled: [] } }).then(
      ({ user: { notifications_disabled } }) => session.user.update({ notifications_disabled }),
      (error: unknown) => session.toasts.error(error),
    ),
  );
  if (!user) return null;

  const reason = user.notifications_disabled.at(-1);
  const state = reason ?? (user.status === 'active' ? 'on' : 'unconfirmed');
  return (
    <ChannelCard
      icon={reason ? MailX : Mail}
      title={t('account.notifications.channel.email')}
      state={t(`account.notifications.mail.${state}`, { email: user.email })}
    >
      {reason && (
        <Button loading={resume.busy} onClick={() => resume.run()}>
          {t('account.notifications.turn_on')}
        </Button>
      )}
    </ChannelCard>
  );
});

export const DeviceCard = observer(function DeviceCard(): ReactNode {
  const t = useT();
  const { push, toasts } = session;
  const toggle = useAction(() =>
    (push.isSubscribed ? push.unsubscribe() : push.subscribe()).catch(() =>
      toasts.failure(t('account.notifications.device.failed')),
    ),
  );

  const known = push.capability === 'not-capable' ? 'unable' : push.state;
  const state = (
    { subscribed: 'on', 'not-subscribed': 'off', unknown: 'off', denied: 'denied', unable: 'unable' } as const
  )[known];
  return (
    <ChannelCard
      icon={state === 'on' ? BellRing : BellOff}
      title={t('account.notifications.device.title')}
      state={known === 'unknown' ? '' : t(`account.notifications.device.${state}`)}
    >
      {(state === 'on' || state === 'off') && (
        <Button variant="secondary" loading={toggle.busy || known === 'unknown'} onClick={() => toggle.run()}>
          {t(state === 'on' ? 'account.notifications.turn_off' : 'account.notifications.turn_on')}
        </Button>
      )}
    </ChannelCard>
  );
});
