import { api, newIdempotencyKey, useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { pathTo, useNavigate, useSearchParams } from '@kindling/shared/router';
import { DAYS_TO_RESTORE } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { Button, ButtonLink, EmptyState, Notice, Page } from '@kindling/shared/ui';
import { HeartHandshake, Unlink } from 'lucide';
import { useState, type ReactNode } from 'react';

/** It waits for a click, because a mail scanner that runs scripts must not undo a deletion. */
export function ReactivatePage(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const token = useSearchParams()[0].get('token') ?? '';
  const [idempotencyKey] = useState(newIdempotencyKey);
  const { run, busy, error } = useAction(async () => {
    session.user.set((await api('POST /api/reactivate', { body: { token } }, { idempotencyKey })).user);
    session.toasts.success(t('account.reactivate.done'));
    await navigate(pathTo('members'), { replace: true });
  });

  if (error?.code === 'link_invalid' || error?.code === 'invalid_fields') {
    return (
      <Page>
        <EmptyState
          asPage
          icon={Unlink}
          title={t('account.reactivate.invalid.title')}
          text={t('account.reactivate.invalid.text', { days: DAYS_TO_RESTORE })}
        >
          <ButtonLink wide to={pathTo('login')}>
            {t('account.reactivate.login')}
          </ButtonLink>
        </EmptyState>
      </Page>
    );
  }
  return (
    <Page>
      <EmptyState
        asPage
        icon={HeartHandshake}
        title={t('account.reactivate.title')}
        text={t('account.reactivate.text')}
      >
        {error && <Notice tone="error">{error.message}</Notice>}
        <Button wide loading={busy} onClick={() => run()}>
          {t('account.reactivate.action')}
        </Button>
      </EmptyState>
    </Page>
  );
}
