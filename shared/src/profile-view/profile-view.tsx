import { useAnswer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { ButtonLink, EmptyState, ErrorState } from '@kindling/shared/ui';
import { UserRoundX } from 'lucide';
import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import { ProfileSkeleton } from './profile-layout';
import { ProfileContent, type InterestList } from './profile-content';

/** Blocked or unknown: asking again would not help. */
const FINAL_STATUSES = [403, 404];

interface ViewProps {
  id: number;
  Interests?: InterestList;
}

function LoadedProfile({ id, Interests }: ViewProps): ReactNode {
  const t = useT();
  const { data, error, reload } = useAnswer('GET /api/members/{id}', { params: { id } });
  const likesMe = data?.profile.likes_me;

  useEffect(() => {
    // If this fails the mark stays, and the next visit clears it.
    if (likesMe) session.likes.markSeen(id).catch(() => undefined);
  }, [id, likesMe]);

  if (data) return <ProfileContent Interests={Interests} profile={data.profile} />;
  if (!error) return <ProfileSkeleton />;
  if (!FINAL_STATUSES.includes(error.status)) return <ErrorState asPage error={error} onRetry={reload} />;
  return (
    <EmptyState asPage icon={UserRoundX} title={t('shared.view.unavailable')} text={error.message}>
      <ButtonLink wide to={pathTo('members')}>
        {t('shared.view.search')}
      </ButtonLink>
    </EmptyState>
  );
}

/** A whole page, with its heading and action bar. Load it lazily, on a route with the `action-bar` trait. */
export const ProfileView = observer(function ProfileView({ id, Interests }: ViewProps): ReactNode {
  // What a profile shows depends on who looks, so it loads anew after a login or a first purchase.
  const view = [id, session.user.id, session.user.current?.paid_user].join();
  return <LoadedProfile key={view} id={id} Interests={Interests} />;
});
