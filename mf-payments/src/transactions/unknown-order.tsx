import type { ApiError } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { ButtonLink, EmptyState } from '@kindling/shared/ui';
import { SearchX } from 'lucide';
import type { ReactNode } from 'react';

/** An address that was cut short holds no valid id, which the server refuses as a field. */
export function isUnknown(error: ApiError | undefined): boolean {
  return error?.status === 404 || error?.fields.id !== undefined;
}

export function UnknownOrder(): ReactNode {
  const t = useT();
  return (
    <EmptyState
      asPage
      icon={SearchX}
      title={t('payments.order.unknown.title')}
      text={t('payments.order.unknown.text')}
    >
      <ButtonLink wide to={pathTo('transactions-history')}>
        {t('payments.history.all')}
      </ButtonLink>
    </EmptyState>
  );
}
