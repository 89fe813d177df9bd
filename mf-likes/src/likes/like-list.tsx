import type { AnswerOf } from '@kindling/shared/contract';
import { useAction, useAnswer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { MemberGrid, MemberGridSkeleton } from '@kindling/shared/profiles';
import { session } from '@kindling/shared/session';
import { ButtonLink, ErrorState } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { EmptyList } from './empty-list';
import { LikeCards } from './like-cards';
import type { ListType } from './list-types';

const LISTS = { received: 'liked_by', sent: 'profiles', matches: 'matches' } as const;

const Pager = styled.div`
  display: flex;
  justify-content: center;
  gap: 12px;
`;

interface LikeListProps {
  type: ListType;
  page: number;
}

type Lists = Omit<AnswerOf<'GET /api/likes.php'>, 'new_likes'>;

function LoadedList({ type, page, lists }: LikeListProps & { lists: Lists }): ReactNode {
  const t = useT();
  const profiles = lists[LISTS[type]];
  const hasMore = lists.has_more.includes(LISTS[type]);
  if (profiles.length === 0 && page === 1) return <EmptyList type={type} />;

  const unseen = new Set(lists.liked_by.filter(({ like_new }) => like_new).map(({ id }) => id));
  return (
    <>
      <MemberGrid aria-label={t(`likes.tab.${type}`)}>
        <LikeCards profiles={profiles} unseen={unseen} />
      </MemberGrid>
      {(page > 1 || hasMore) && (
        <Pager>
          {page > 1 && (
            <ButtonLink variant="secondary" to={`?page=${profiles.length > 0 ? page - 1 : 1}`}>
              {t('likes.newer')}
            </ButtonLink>
          )}
          {hasMore && (
            <ButtonLink variant="secondary" to={`?page=${page + 1}`}>
              {t('likes.older')}
            </ButtonLink>
          )}
        </Pager>
      )}
    </>
  );
}

/** The session holds the first page, and keeps it current. */
const FirstPage = observer(function FirstPage({ type }: { type: ListType }): ReactNode {
  const { likes } = session;
  const { run, error } = useAction(() => likes.refresh());
  const refresh = useEffectEvent(run);
  useEffect(() => refresh(), [likes]);

  if (likes.lists) return <LoadedList type={type} page={1} lists={likes.lists} />;
  return error ? <ErrorState error={error} onRetry={run} /> : <MemberGridSkeleton />;
});

function LaterPage({ type, page }: LikeListProps): ReactNode {
  const { data, error, reload } = useAnswer('GET /api/likes.php', { query: { page } });
  if (data) return <LoadedList type={type} page={page} lists={data} />;
  return error ? <ErrorState error={error} onRetry={reload} /> : <MemberGridSkeleton />;
}

export function LikeList({ type, page }: LikeListProps): ReactNode {
  return page === 1 ? <FirstPage type={type} /> : <LaterPage type={type} page={page} />;
}
