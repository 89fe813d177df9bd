import { useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { AutomaticTag, MemberCard, MemberGrid, MemberGridSkeleton } from '@kindling/shared/profiles';
import { session } from '@kindling/shared/session';
import { color } from '@kindling/shared/theme';
import { ErrorState, Tag } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { EmptyList } from './empty-list';
import type { ListType } from './list-types';

const LISTS = { received: 'liked_by', sent: 'profiles', matches: 'matches' } as const;

/** The ring sets it off from a turquoise photo. */
const NewTag = styled(Tag)`
  box-shadow: 0 0 0 1.5px ${color.onPlum};
`;

export const LikeList = observer(function LikeList({ type }: { type: ListType }): ReactNode {
  const t = useT();
  const { likes } = session;
  const { run, error } = useAction(() => likes.refresh());
  const refresh = useEffectEvent(run);
  useEffect(() => refresh(), [likes]);

  const { lists } = likes;
  if (!lists) return error ? <ErrorState error={error} onRetry={run} /> : <MemberGridSkeleton />;

  const profiles = lists[LISTS[type]];
  if (profiles.length === 0) return <EmptyList type={type} />;

  const unseen = new Set(lists.liked_by.filter(({ like_new }) => like_new).map(({ id }) => id));
  return (
    <MemberGrid aria-label={t(`likes.tab.${type}`)}>
      {profiles.map((profile) => (
        <MemberCard
          key={profile.id}
          profile={profile}
          tag={
            <>
              {'like_automatic' in profile && profile.like_automatic && <AutomaticTag />}{' '}
              {unseen.has(profile.id) && <NewTag $tone="new">{t('likes.new')}</NewTag>}
            </>
          }
        />
      ))}
    </MemberGrid>
  );
});
