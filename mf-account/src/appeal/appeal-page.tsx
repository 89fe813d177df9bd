import type { AnswerOf } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import {
  ButtonLink,
  Card,
  EmptyState,
  ErrorState,
  Heading,
  Loading,
  Muted,
  Page,
  PageTitle,
  Stack,
  TextLink,
} from '@kindling/shared/ui';
import { Unlink } from 'lucide';
import type { ReactNode } from 'react';
import { DownloadButton } from '../leaving/download-button';
import { isBadLink, useLink } from '../recovery/use-link';
import { DecisionCard } from './decision-card';
import { Withdrawals } from './withdrawals';

function readDecisions(token: string): Promise<AnswerOf<'POST /api/decisions'>> {
  return api('POST /api/decisions', { body: { token } });
}

export default function AppealPage(): ReactNode {
  const t = useT();
  const { token, data, error, reload } = useLink(readDecisions);
  if (isBadLink(error)) {
    return (
      <Page>
        <EmptyState
          asPage
          icon={Unlink}
          title={t('account.appeal.invalid.title')}
          text={t('account.appeal.invalid.text')}
        >
          <ButtonLink wide to={pathTo('pages-service')}>
            {t('account.appeal.invalid.action')}
          </ButtonLink>
        </EmptyState>
      </Page>
    );
  }
  return (
    <Page $narrow>
      <PageTitle>{t('account.appeal.title')}</PageTitle>
      {error && <ErrorState error={error} onRetry={reload} />}
      {!error && !data && <Loading />}
      {data && (
        <>
          <div>
            <TextLink to={pathTo('pages-ban')}>{t('account.appeal.rules')}</TextLink>
          </div>
          {data.sanctions.map((sanction) => (
            <DecisionCard key={sanction.id} token={token} given={sanction} />
          ))}
          <Withdrawals token={token} orders={data.withdrawable_orders} />
          <Card>
            <Stack $gap={12}>
              <Heading>{t('account.appeal.data.title')}</Heading>
              <Muted>{t('account.appeal.data.text')}</Muted>
              <DownloadButton token={token} />
            </Stack>
          </Card>
        </>
      )}
    </Page>
  );
}
