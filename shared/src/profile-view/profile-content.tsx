import type { AnswerOf, Profile } from '@kindling/shared/contract';
import { useIntl, useT, type Translate } from '@kindling/shared/i18n';
import {
  AutomaticTag,
  FictionalLabel,
  FictionalNotice,
  NameAndAge,
  placeOf,
  PremiumTag,
} from '@kindling/shared/profiles';
import { session } from '@kindling/shared/session';
import { color, fontSize, from } from '@kindling/shared/theme';
import { Icon, PageTitle, Tag } from '@kindling/shared/ui';
import { Heart, MapPin, MessageCircle } from 'lucide';
import { observer } from 'mobx-react-lite';
import { useRef, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Facts } from './facts';
import { Gallery } from './gallery';
import { Interests } from './interests';
import { Note } from './note';
import { PhotoStrip } from './photo-strip';
import { PreviewNotice } from './preview-notice';
import { ProfileActions } from './profile-actions';
import { Details, MoreDetails, PhotoFrame, ProfileLayout } from './profile-layout';
import { Related } from './related';
import { SafetyMenu } from './safety-menu';

const Marks = styled.div`
  position: absolute;
  inset: 16px 64px auto 16px;
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  pointer-events: none;
`;

const Name = styled(PageTitle)`
  font-weight: 400;

  b {
    font-weight: 800;
  }
`;

const Place = styled.p`
  display: flex;
  align-items: center;
  gap: 4px;
  margin-top: 4px;
  color: ${color.muted};
`;

const About = styled.p`
  white-space: pre-line;

  ${from.md} {
    font-size: ${fontSize.name};
  }
`;

function describePlace(t: Translate, town: string, { city, region }: Profile): string {
  if (!region || region === town) return town;
  return city ? t('shared.view.place', { town, region }) : region;
}

interface ProfileContentProps {
  answer: AnswerOf<'GET /api/members/{id}'>;
  onOutdated: () => void;
}

export const ProfileContent = observer(function ProfileContent({
  answer,
  onOutdated,
}: ProfileContentProps): ReactNode {
  const t = useT();
  const intl = useIntl();
  const frame = useRef<HTMLDivElement>(null);
  const [wanted, setChosen] = useState(0);
  const { profile, shared_interests, note } = answer;
  const { id, name, age, about, photos, fictional } = profile;
  const chosen = wanted < photos.length ? wanted : 0;
  const place = describePlace(t, placeOf(intl, profile), profile);
  const user = session.user.current;
  const isOwn = user?.profile.id === id;

  function show(photo: number): void {
    setChosen(photo);
    frame.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <ProfileLayout>
      <PhotoFrame ref={frame}>
        <Gallery name={name} photos={photos} chosen={chosen} onChoose={setChosen} />
        <Marks>
          {fictional ? <FictionalLabel /> : profile.premium && <PremiumTag />}
          {profile.like_automatic && <AutomaticTag />}
          {profile.unconfirmed && <Tag $tone="warning">{t('shared.view.unconfirmed')}</Tag>}
          {profile.likes_me && (
            <Tag $tone="quiet">
              <Icon icon={Heart} size={13} filled />
              {t('shared.view.likes_you')}
            </Tag>
          )}
        </Marks>
        {user && !isOwn && <SafetyMenu profile={profile} photo={photos[chosen]} onOutdated={onOutdated} />}
      </PhotoFrame>
      <Details>
        {isOwn && <PreviewNotice user={user} />}
        <div>
          <Name>
            <NameAndAge name={name} age={age} />
          </Name>
          {place && (
            <Place>
              <Icon icon={fictional ? MessageCircle : MapPin} size={16} />
              {place}
            </Place>
          )}
        </div>
        {about && <About>{about}</About>}
        {fictional && <FictionalNotice name={name} />}
        <Interests interests={profile.interests} shared={shared_interests} />
      </Details>
      <MoreDetails>
        {photos.length > 1 && <PhotoStrip photos={photos} chosen={chosen} onChoose={show} />}
        <Facts profile={profile} />
        {note !== null && <Note id={id} note={note} />}
      </MoreDetails>
      {user && !isOwn && <Related id={id} />}
      <ProfileActions profile={profile} />
    </ProfileLayout>
  );
});
