import type { AnswerOf } from '@kindling/shared/contract';
import { api, useAction } from '@kindling/shared/http';
import { useIntl, useT } from '@kindling/shared/i18n';
import { pathTo, useNavigate } from '@kindling/shared/router';
import { DAYS_TO_RESTORE, type LeavingReason } from '@kindling/shared/rules';
import { Button, ButtonLink, Card, Heading, Muted, Notice, Stack, TextLink } from '@kindling/shared/ui';
import { Coins, Undo2 } from 'lucide';
import type { ReactNode } from 'react';
import { DownloadButton } from './download-button';

interface ConfirmStepProps {
  reason: LeavingReason;
  stakes: AnswerOf<'GET /api/account/deletion'>;
}

export function ConfirmStep({ reason, stakes }: ConfirmStepProps): ReactNode {
  const t = useT();
  const intl = useIntl();
  const navigate = useNavigate();
  const { run, busy, error } = useAction(async () => {
    const { erase_at } = await api('POST /api/account/deletion', { body: { reason } });
    await navigate(pathTo('account-deleted'), { replace: true, state: { erase_at } });
  });
  return (
    <Stack>
      <Card>
        <Stack $gap={12}>
          <Heading>{t('account.leaving.what_happens')}</Heading>
          <p>{t('account.leaving.explained', { days: DAYS_TO_RESTORE })}</p>
          <Muted $small>{t('account.leaving.kept')}</Muted>
          <DownloadButton />
        </Stack>
      </Card>
      {stakes.credits > 0 && (
        <Notice icon={Coins}>{t('account.leaving.credits', { credits: stakes.credits })}</Notice>
      )}
      {stakes.withdrawable_orders.map(({ id, unspent_credits, until }) => (
        <Notice key={id} icon={Undo2}>
          {t('account.leaving.withdrawable', {
            credits: unspent_credits,
            date: intl.formatDate(until, { dateStyle: 'long' }),
          })}{' '}
          <TextLink to={pathTo('transactions', { id })}>{t('account.leaving.view_order')}</TextLink>
        </Notice>
      ))}
      {error && <Notice tone="error">{error.message}</Notice>}
      <Stack $gap={8}>
        <Button wide loading={busy} onClick={() => run()}>
          {t('account.leaving.confirm')}
        </Button>
        <ButtonLink wide variant="secondary" to={pathTo('settings')}>
          {t('account.leaving.keep')}
        </ButtonLink>
      </Stack>
    </Stack>
  );
}
