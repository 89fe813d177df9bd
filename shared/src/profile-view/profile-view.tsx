import { useAnswer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { ButtonLink, EmptyState, ErrorState } from '@kindling/shared/ui';
import { UserRoundX } from 'lucide';
import { observer } from 'mobx-react-lite';
import { useEffect, useState, type ReactNode } from 'react';
import { Blocked } from './blocking';
import { ProfileContent } from './profile-content';
import { ProfileSkeleton } from './profile-layout';

/** Blocked or unknown: asking again would not help. */
const FINAL_STATUSES = [403, 404];
const OUTDATING_EVENTS = ['profile', 'like', 'match'];

function LoadedProfile({ id }: { id: number }): ReactNode {
  const t = useT();
  const { data, error, reload } = useAnswer('GET /api/members/{id}', { params: { id } });
  // A reload that fails on a bad connection must not take the page away, with a note half typed.
  const [shown, setShown] = useState(data);
  const isFinal = error !== undefined && FINAL_STATUSES.includes(error.status);
  const latest = isFinal ? undefined : (data ?? shown);
  if (latest !== shown) setShown(latest);
  const [blockedName, setBlockedName] = useState<string>();
  const { name, likes_me: likesMe } = shown?.profile ?? {};

  useEffect(() => {
    // If this fails the mark stays, and the next visit clears it.
    if (likesMe) session.likes.markSeen(id).catch(() => undefined);
  }, [id, likesMe]);

  useEffect(
    () =>
      session.live.subscribe((event) => {
        if (!('profile' in event) || event.profile !== id) return;
        if (event.type === 'block') setBlockedName((known) => known ?? name);
        if (event.type === 'profile') setBlockedName(undefined);
        if (OUTDATING_EVENTS.includes(event.type)) reload();
      }),
    [id, name, reload],
  );

  if (blockedName !== undefined) return <Blocked id={id} name={blockedName} />;
  if (shown) return <ProfileContent answer={shown} onOutdated={reload} />;
  if (!error) return <ProfileSkeleton />;
  if (!isFinal) return <ErrorState asPage error={error} onRetry={reload} />;
  return (
    <EmptyState asPage icon={UserRoundX} title={t('shared.view.unavailable')} text={error.message}>
      <ButtonLink wide to={pathTo('members')}>
        {t('shared.view.search')}
      </ButtonLink>
    </EmptyState>
  );
}

/** A whole page, with its heading and action bar. Load it lazily, on a route with the `action-bar` trait. */
export const ProfileView = observer(function ProfileView({ id }: { id: number }): ReactNode {
  // What a profile shows depends on who looks, so it loads anew after a login or a first purchase.
  const view = [id, session.user.id, session.user.current?.paid_user].join();
  return <LoadedProfile key={view} id={id} />;
});
