import { ApiError } from '@kindling/shared/http';
import { useIntl, useT } from '@kindling/shared/i18n';
import { pathTo, useLocation } from '@kindling/shared/router';
import { DAYS_TO_RESTORE } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { ButtonLink, EmptyState, Muted, Page } from '@kindling/shared/ui';
import { DoorOpen } from 'lucide';
import { useEffect, type ReactNode } from 'react';

export function DeletedPage(): ReactNode {
  const t = useT();
  const intl = useIntl();
  const eraseAt = (useLocation().state as { erase_at?: string } | null)?.erase_at;
  const date = eraseAt && intl.formatDate(eraseAt, { dateStyle: 'long', timeStyle: 'short' });

  // Only here: on the page before, which is for members, the end of the login would lead to the login page.
  useEffect(() => {
    session.user.refresh().catch((error: unknown) => {
      if (ApiError.from(error).code === 'authentication_required') session.user.set(null);
    });
  }, []);

  return (
    <Page>
      <EmptyState
        asPage
        icon={DoorOpen}
        title={t('account.deleted.title')}
        text={t('account.deleted.text', { days: DAYS_TO_RESTORE })}
      >
        <ButtonLink wide variant="secondary" to={pathTo('index')}>
          {t('account.deleted.home')}
        </ButtonLink>
        {date && <Muted $small>{t('account.deleted.erased_on', { date })}</Muted>}
      </EmptyState>
    </Page>
  );
}
