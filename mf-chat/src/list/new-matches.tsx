import { useT } from '@kindling/shared/i18n';
import { AutomaticTag, Avatar } from '@kindling/shared/profiles';
import { Link, pathTo } from '@kindling/shared/router';
import { MAX_LISTED_LIKES } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { color, fontSize, pressable, radius, truncated } from '@kindling/shared/theme';
import { observer } from 'mobx-react-lite';
import { useEffect, useId, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { ProfileMarks } from '../profile-marks';
import { useSilent } from './use-silent';

const Caption = styled.h2`
  padding: 0 8px;
  color: ${color.muted};
  font-size: ${fontSize.small};
  font-weight: 700;
  letter-spacing: 0;
`;

const Strip = styled.ul`
  display: flex;
  gap: 8px;
  margin: 0 -8px;
  padding: 6px 16px 12px;
  overflow-x: auto;
  scrollbar-width: none;
`;

const Match = styled(Link)<{ $unseen: boolean }>`
  ${pressable}
  display: grid;
  justify-items: center;
  gap: 4px;
  padding: 4px 4px 0;
  border-radius: ${radius.field};
  font-size: ${fontSize.small};
  font-weight: 700;
  text-decoration: none;

  ${Avatar} {
    outline: 2.5px solid ${({ $unseen }) => ($unseen ? color.secondary : 'transparent')};
    outline-offset: 2px;
  }

  bdi {
    ${truncated}
    max-width: 72px;
    margin-top: 2px;
  }
`;

/** The matches that the member has no conversation with yet. */
export const NewMatches = observer(function NewMatches(): ReactNode {
  const t = useT();
  const caption = useId();
  const { matches = [], liked_by = [] } = session.likes.lists ?? {};
  const silent = useSilent(matches.slice(0, MAX_LISTED_LIKES));

  useEffect(() => {
    // The list is of use without them, and the next poll tries again.
    session.likes.refresh().catch(() => undefined);
  }, []);

  if (silent.length === 0) return null;
  return (
    <div>
      <Caption id={caption}>{t('chat.list.new_matches')}</Caption>
      <Strip aria-labelledby={caption}>
        {silent.map((profile) => (
          <li key={profile.id}>
            <Match
              to={pathTo('members-id-chat', { id: profile.id })}
              $unseen={liked_by.some(({ id, like_new }) => id === profile.id && like_new)}
            >
              <Avatar photo={profile.main_image} $size={64} />
              <bdi>{profile.name}</bdi>
              <ProfileMarks profile={profile} />
              {profile.like_automatic && <AutomaticTag />}
            </Match>
          </li>
        ))}
      </Strip>
    </div>
  );
});
