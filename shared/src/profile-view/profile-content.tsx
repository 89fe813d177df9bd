import type { Profile } from '@kindling/shared/contract';
import { useIntl, useT, type Translate } from '@kindling/shared/i18n';
import {
  AutomaticTag,
  FictionalLabel,
  FictionalNotice,
  NameAndAge,
  placeOf,
  Portrait,
  PremiumTag,
} from '@kindling/shared/profiles';
import { color, fontSize, from } from '@kindling/shared/theme';
import { Icon, PageTitle, Tag } from '@kindling/shared/ui';
import { Heart, MapPin, MessageCircle } from 'lucide';
import { useRef, useState, type ComponentType, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { PhotoStrip } from './photo-strip';
import { ProfileActions } from './profile-actions';
import { Details, PhotoFrame, ProfileLayout } from './profile-layout';

const LargePhoto = styled(Portrait)`
  position: absolute;
  inset: 0;
  aspect-ratio: auto;
`;

const Marks = styled.div`
  position: absolute;
  inset: 16px 16px auto;
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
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

export type InterestList = ComponentType<Pick<Profile, 'interests'>>;

export function ProfileContent({
  profile,
  Interests,
}: {
  profile: Profile;
  Interests?: InterestList;
}): ReactNode {
  const t = useT();
  const intl = useIntl();
  const frame = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState(0);
  const { name, age, about, photos, fictional } = profile;
  const place = describePlace(t, placeOf(intl, profile), profile);

  function show(photo: number): void {
    setChosen(photo);
    frame.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <ProfileLayout>
      <PhotoFrame ref={frame}>
        <LargePhoto
          large
          photo={photos[chosen] ?? null}
          alt={t('shared.gallery.alt', { name, number: chosen + 1 })}
        />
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
      </PhotoFrame>
      <Details>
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
        {Interests && <Interests interests={profile.interests} />}
        {photos.length > 1 && <PhotoStrip photos={photos} chosen={chosen} onChoose={show} />}
      </Details>
      <ProfileActions profile={profile} />
    </ProfileLayout>
  );
}
