import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { ButtonLink, EmptyState } from '@kindling/shared/ui';
import { Compass } from 'lucide';
import type { ReactNode } from 'react';

export function NotFoundPage(): ReactNode {
  const t = useT();
  return (
    <EmptyState asPage icon={Compass} title={t('shell.not_found.title')} text={t('shell.not_found.status')}>
      <ButtonLink wide to={pathTo('index')}>
        {t('shell.not_found.home')}
      </ButtonLink>
    </EmptyState>
  );
}
