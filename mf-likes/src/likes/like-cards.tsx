import type { Liker, ProfileSummary } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { AutomaticTag, MemberCard } from '@kindling/shared/profiles';
import { pathTo } from '@kindling/shared/router';
import { color } from '@kindling/shared/theme';
import { Tag } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

/** The ring sets it off from a turquoise photo. */
const NewTag = styled(Tag)`
  box-shadow: 0 0 0 1.5px ${color.onPlum};
`;

interface LikeCardsProps {
  profiles: (ProfileSummary & Partial<Liker>)[];
  /** The members whose like is new. */
  unseen: Set<number>;
}

export function LikeCards({ profiles, unseen }: LikeCardsProps): ReactNode {
  const t = useT();
  return profiles.map((profile) => (
    <MemberCard
      key={profile.id}
      profile={profile}
      to={pathTo('likes-m-id', { id: profile.id })}
      tag={
        <>
          {profile.like_automatic && <AutomaticTag />}{' '}
          {unseen.has(profile.id) && <NewTag $tone="new">{t('likes.new')}</NewTag>}
        </>
      }
    />
  ));
}
