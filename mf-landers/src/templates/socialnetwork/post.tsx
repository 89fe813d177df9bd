import type { PublicProfile } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { FictionalLabel, NameAndAge } from '@kindling/shared/profiles';
import { session } from '@kindling/shared/session';
import { color, fontSize, pressable, radius, size, visuallyHidden } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { FlameKindling, Heart, MessageCircle } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Card = styled.article`
  display: flex;
  flex-direction: column;
  overflow: hidden;
  border-radius: ${radius.card};
  background: #fff;
  box-shadow: 0 2px 8px #2a124014;

  > img {
    width: 100%;
    aspect-ratio: 4 / 3;
    background: ${color.sunken};
    object-fit: cover;
    object-position: 50% 28%;
  }
`;

const Author = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 10px;
  padding: 10px 14px;

  h2 {
    font-size: ${fontSize.body};
    font-weight: 400;
    overflow-wrap: anywhere;
  }

  /* The post's own picture, which saves loading a thumbnail. */
  > img {
    width: 38px;
    height: 38px;
    border-radius: 50%;
    object-fit: cover;
    object-position: 50% 25%;
  }

  > svg {
    padding: 8px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
`;

const Words = styled.p`
  display: -webkit-box;
  margin: 12px 14px;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 5;
`;

const Reactions = styled.div`
  display: flex;
  margin-top: auto;
  padding: 2px 6px;
  border-top: 1px solid ${color.sunken};

  > * {
    ${pressable}
    position: relative;
    display: flex;
    align-items: center;
    gap: 7px;
    min-height: ${size.target};
    padding-inline: 10px;
    border-radius: ${radius.field};
    font-size: ${fontSize.small};
    font-weight: 700;
    outline-offset: -3px;
    cursor: pointer;
  }

  input {
    ${visuallyHidden}
  }

  :checked + svg {
    color: ${color.zero};
    fill: currentColor;
  }

  label:has(:focus-visible) {
    outline: 3px solid ${color.focus};
  }
`;

interface PostProps {
  picture: string;
  /** Its picture is the page's largest, and loads before the others. */
  isFirst: boolean;
}

function PostPicture({ picture, isFirst }: PostProps): ReactNode {
  return (
    <img src={picture} alt="" loading={isFirst ? 'eager' : 'lazy'} fetchPriority={isFirst ? 'high' : 'low'} />
  );
}

export function ProfilePost({ profile, ...post }: PostProps & { profile: PublicProfile }): ReactNode {
  const t = useT();
  return (
    <Card aria-label={profile.name}>
      <Author>
        <PostPicture {...post} />
        <h2>
          <NameAndAge {...profile} />
        </h2>
        {profile.fictional && <FictionalLabel />}
      </Author>
      <PostPicture {...post} />
      {profile.about && <Words>{profile.about}</Words>}
      <Reactions>
        <label>
          <input type="checkbox" name="liked" value={profile.id} />
          <Icon icon={Heart} size={20} />
          {t('landers.like')}
        </label>
        <button name="to" value={profile.id}>
          <Icon icon={MessageCircle} size={20} />
          {t('landers.socialnetwork.message')}
        </button>
      </Reactions>
    </Card>
  );
}

/** A picture that is no profile is posted in the site's own name. */
export function SitePost({ words, ...post }: PostProps & { words: string }): ReactNode {
  return (
    <Card>
      <Author>
        <Icon icon={FlameKindling} size={38} />
        <h2>
          <b>{session.site.settings.name}</b>
        </h2>
      </Author>
      <PostPicture {...post} />
      <Words>{words}</Words>
    </Card>
  );
}
