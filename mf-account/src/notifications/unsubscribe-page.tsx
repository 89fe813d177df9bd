import { api, useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { pathTo, useSearchParams } from '@kindling/shared/router';
import { NOTIFICATION_TYPES } from '@kindling/shared/rules';
import { Button, EmptyState, Notice, Page, TextLink } from '@kindling/shared/ui';
import { MailCheck, MailX } from 'lucide';
import { useState, type ReactNode } from 'react';

type Scope = 'some' | 'all';

/** The link in a mail. Only a press changes anything, so a mail scanner that opens it does no harm. */
export function UnsubscribePage(): ReactNode {
  const t = useT();
  const [query] = useSearchParams();
  const token = query.get('token') ?? '';
  const types = NOTIFICATION_TYPES.filter((type) => query.get('types')?.split('.').includes(type));
  const values = { types: types.map((type) => t(`account.notifications.type.${type}`)).join(', ') };
  const [done, setDone] = useState<Scope>();
  const stop = useAction(async (scope: Scope) => {
    await api('POST /api/unsubscriptions', { body: scope === 'some' ? { token, types } : { token } });
    setDone(scope);
  });

  const settings = (
    <TextLink $alone to={pathTo('notifications')}>
      {t('account.unsubscribe.settings')}
    </TextLink>
  );
  if (done) {
    return (
      <Page role="status">
        <EmptyState
          asPage
          icon={MailCheck}
          title={t('account.unsubscribe.done')}
          text={t(`account.unsubscribe.stopped.${done}`, values)}
        >
          {settings}
        </EmptyState>
      </Page>
    );
  }

  const hasTypes = types.length > 0;
  return (
    <Page>
      <EmptyState
        asPage
        icon={MailX}
        title={t('account.unsubscribe.title')}
        text={hasTypes && t('account.unsubscribe.about', values)}
      >
        {stop.error && (
          <Notice tone="error">
            {stop.error.code === 'link_invalid' ? t('account.unsubscribe.invalid') : stop.error.message}
          </Notice>
        )}
        {hasTypes && (
          <Button wide onClick={() => stop.run('some')}>
            {t('account.unsubscribe.stop.some')}
          </Button>
        )}
        <Button wide variant={hasTypes ? 'secondary' : 'primary'} onClick={() => stop.run('all')}>
          {t('account.unsubscribe.stop.all')}
        </Button>
        {settings}
      </EmptyState>
    </Page>
  );
}
