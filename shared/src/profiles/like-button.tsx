import { openSignUp } from '@kindling/shared/frame';
import { useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { IconButton } from '@kindling/shared/ui';
import { Heart } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { ProfileSummary } from '../contract';

interface LikeButtonProps {
  profile: ProfileSummary;
  large?: boolean;
  className?: string;
}

/** Likes a member or takes that back, and opens the match pop-up. A visitor is asked to join. */
export const LikeButton = observer(function LikeButton({
  profile,
  large,
  className,
}: LikeButtonProps): ReactNode {
  const t = useT();
  const liked = session.likes.isLiked(profile);

  async function toggle(): Promise<void> {
    if (!session.user.current) {
      openSignUp();
      return;
    }
    const match = await session.likes.setLiked(profile.id, !liked);
    if (match) session.modals.open({ parcel: 'match', props: { profile: profile.id } });
  }

  return (
    <IconButton
      icon={Heart}
      label={t('shared.like', { name: profile.name })}
      aria-pressed={liked}
      variant={liked ? 'primary' : 'quiet'}
      filled={liked}
      large={large}
      className={className}
      onClick={() => void toggle().catch((error: unknown) => session.toasts.error(error))}
    />
  );
});
