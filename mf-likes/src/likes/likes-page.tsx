import { useT } from '@kindling/shared/i18n';
import type { PageProps } from '@kindling/shared/remote';
import { pathTo, useSearchParams } from '@kindling/shared/router';
import { ButtonLink, EmptyState, Page, PageTitle } from '@kindling/shared/ui';
import { Compass } from 'lucide';
import type { ReactNode } from 'react';
import { LikeList } from './like-list';
import { LIST_TYPES } from './list-types';
import { Tabs } from './tabs';

export function LikesPage({ params }: PageProps): ReactNode {
  const t = useT();
  const [query] = useSearchParams();
  const asked = Number(query.get('page'));
  const page = Number.isInteger(asked) && asked > 1 ? asked : 1;
  const type = LIST_TYPES.find((known) => known === (params.type ?? 'received'));
  if (!type) {
    return (
      <EmptyState asPage icon={Compass} title={t('likes.not_found.title')} text={t('likes.not_found.text')}>
        <ButtonLink wide to={pathTo('likes')}>
          {t('likes.not_found.action')}
        </ButtonLink>
      </EmptyState>
    );
  }
  return (
    <Page>
      <PageTitle>{t('likes.title')}</PageTitle>
      <Tabs current={type} />
      <LikeList type={type} page={page} />
    </Page>
  );
}
