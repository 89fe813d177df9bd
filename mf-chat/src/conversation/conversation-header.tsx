import type { ChatObstacle, ProfileSummary } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { Avatar, LikeButton } from '@kindling/shared/profiles';
import { Link, pathTo } from '@kindling/shared/router';
import { color, fontSize, from, size, truncated } from '@kindling/shared/theme';
import { ButtonLink, Icon, useMedia } from '@kindling/shared/ui';
import { ChevronLeft } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ProfileMarks } from '../profile-marks';
import { ChatMenu, type Reporting } from './chat-menu';

const Bar = styled.div`
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 68px;
  padding: 0 12px 0 4px;
  border-bottom: 1px solid ${color.line};
  background: ${color.surface};

  ${from.lg} {
    gap: 12px;
    height: 80px;
    padding: 0 24px;
  }
`;

const Back = styled(Link)`
  display: grid;
  flex: none;
  place-items: center;
  width: ${size.target};
  height: ${size.target};
  border-radius: 50%;
`;

const Partner = styled.div`
  position: relative;
  display: flex;
  flex: 1;
  align-items: center;
  gap: 10px;
  min-width: 0;
`;

/** A label that leaves the name no room goes under it. */
const Caption = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 10px;
  min-width: 0;
`;

const Name = styled.h2`
  ${truncated}
  font-size: ${fontSize.name};
  line-height: 1.4;

  ${from.lg} {
    font-size: ${fontSize.heading};
  }
`;

/** Where there is no room for a button, the picture and the name lead to the profile. */
const CoveringLink = styled(Link)`
  position: absolute;
  inset: 0;
  border-radius: ${size.target};
`;

interface HeaderProps {
  profile: ProfileSummary;
  obstacle: ChatObstacle | null;
  onReport: (what: Reporting) => void;
}

export function ConversationHeader({ profile, obstacle, onReport }: HeaderProps): ReactNode {
  const t = useT();
  const wide = useMedia(from.lg);
  const { id, name, age } = profile;
  const viewable = obstacle !== 'blocked' && !profile.deleted;
  const likeable = viewable && (obstacle === null || obstacle === 'conversation_limit');
  const profilePath = pathTo('members-id', { id });

  return (
    <Bar>
      {!wide && (
        <Back to={pathTo('chats')} aria-label={t('chat.back')}>
          <Icon icon={ChevronLeft} size={26} />
        </Back>
      )}
      <Partner>
        <Avatar photo={profile.main_image} eager $size={wide ? 52 : 44} />
        <Caption>
          <Name as={wide ? 'h2' : 'h1'}>{age === null ? name : t('chat.name_and_age', { name, age })}</Name>
          <ProfileMarks profile={profile} />
        </Caption>
        {viewable && !wide && <CoveringLink to={profilePath} aria-label={t('chat.view_profile')} />}
      </Partner>
      {viewable && wide && (
        <ButtonLink variant="quiet" compact to={profilePath}>
          {t('chat.view_profile')}
        </ButtonLink>
      )}
      {likeable && <LikeButton profile={profile} />}
      <ChatMenu profile={profile} onReport={onReport} />
    </Bar>
  );
}
