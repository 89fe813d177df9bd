import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { ButtonLink, EmptyState } from '@kindling/shared/ui';
import { Compass, TriangleAlert } from 'lucide';
import type { ReactNode } from 'react';

export interface ErrorPageProps {
  status?: number | undefined;
  message?: string | undefined;
}

export function ErrorPage({ status = 500, message }: ErrorPageProps): ReactNode {
  const t = useT();
  const notFound = status === 404;
  return (
    <EmptyState
      asPage
      icon={notFound ? Compass : TriangleAlert}
      title={notFound ? t('shell.error.not_found') : (message ?? t('shell.error.title'))}
      text={t('shell.error.status', { status: String(status) })}
    >
      <ButtonLink wide to={pathTo('index')}>
        {t('shell.error.home')}
      </ButtonLink>
    </EmptyState>
  );
}
