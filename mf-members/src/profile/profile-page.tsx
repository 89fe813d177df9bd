import { useAnswer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import type { PageProps } from '@kindling/shared/remote';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { ButtonLink, EmptyState, ErrorState } from '@kindling/shared/ui';
import { UserRoundX } from 'lucide';
import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import { ProfileSkeleton } from './profile-layout';
import { ProfileView } from './profile-view';

/** Blocked or unknown: asking again would not help. */
const FINAL_STATUSES = [403, 404];

function LoadedProfile({ id }: { id: number }): ReactNode {
  const t = useT();
  const { data, error, reload } = useAnswer('GET /api/members/{id}', { params: { id } });
  const likesMe = data?.profile.likes_me;

  useEffect(() => {
    // If this fails the mark stays, and the next visit clears it.
    if (likesMe) session.likes.markSeen(id).catch(() => undefined);
  }, [id, likesMe]);

  if (data) return <ProfileView profile={data.profile} />;
  if (!error) return <ProfileSkeleton />;
  if (!FINAL_STATUSES.includes(error.status)) return <ErrorState asPage error={error} onRetry={reload} />;
  return (
    <EmptyState asPage icon={UserRoundX} title={t('members.profile.unavailable')} text={error.message}>
      <ButtonLink wide to={pathTo('members')}>
        {t('members.search.name')}
      </ButtonLink>
    </EmptyState>
  );
}

export const ProfilePage = observer(function ProfilePage({ params }: PageProps): ReactNode {
  // What a profile shows depends on who looks, so it loads anew after a login or a first purchase.
  const view = [params.id, session.user.id, session.user.current?.paid_user].join();
  return <LoadedProfile key={view} id={Number(params.id)} />;
});
