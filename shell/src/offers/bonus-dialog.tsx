import { useIntl, useMoney, useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { TIME_BONUS } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { color, fontSize, radius } from '@kindling/shared/theme';
import { ButtonLink, Countdown, Dialog, Heading, Icon, Muted, Stack } from '@kindling/shared/ui';
import { Timer } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Content = styled(Stack)`
  align-items: center;
  text-align: center;
`;

const Clock = styled.div`
  display: flex;
  align-items: center;
  gap: 10px;
  margin-top: 12px;
  padding: 12px 20px;
  border-radius: ${radius.card};
  background: ${color.plum};
  color: ${color.primary};
  font-size: ${fontSize.title};
`;

export default observer(function BonusDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useT();
  const intl = useIntl();
  const money = useMoney();
  const { timeBonusSeconds, welcome } = session.offers;
  const bonus = { share: TIME_BONUS.percentage / 100, hours: TIME_BONUS.hours };
  return (
    <Dialog label={t('shell.offers.bonus.name')} onClose={onClose}>
      <Content>
        <Clock>
          <Icon icon={Timer} size={28} />
          <Countdown seconds={timeBonusSeconds} />
        </Clock>
        <Heading>{t('shell.offers.popup.title', bonus)}</Heading>
        <p>{t('shell.offers.popup.text', bonus)}</p>
        {welcome && (
          <Muted $small>
            {t('shell.offers.popup.afterwards', {
              share: welcome.percentage / 100,
              minimum: money({ amount: welcome.minimum, currency: welcome.currency }),
              date: intl.formatDate(welcome.expires, { dateStyle: 'medium', timeStyle: 'short' }),
            })}
          </Muted>
        )}
        <ButtonLink wide to={pathTo('credits')} onClick={onClose}>
          {t('shell.offers.bundles')}
        </ButtonLink>
      </Content>
    </Dialog>
  );
});
