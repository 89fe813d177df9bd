import { useAnswer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { ErrorState, Muted, Page, PageTitle, Spinner } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { DeviceCard, MailCard } from './channel-cards';
import { SwitchTable } from './switch-table';

const Column = styled(Page)`
  max-width: 760px;
`;

export function NotificationsPage(): ReactNode {
  const t = useT();
  const { data, error, reload } = useAnswer('GET /api/notifications');
  return (
    <Column>
      <PageTitle>{t('account.notifications.title')}</PageTitle>
      <MailCard />
      <DeviceCard />
      {data && <SwitchTable saved={data.notifications} />}
      {!data && (error ? <ErrorState error={error} onRetry={reload} /> : <Spinner />)}
      <Muted $small>{t('account.notifications.always')}</Muted>
    </Column>
  );
}
