import type { PublicProfile } from '@kindling/shared/contract';
import { useIntl } from '@kindling/shared/i18n';
import { FictionalLabel, NameAndAge, placeOf, Portrait } from '@kindling/shared/profiles';
import { color, radius, shadow } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { css, styled } from 'styled-components';
import { ARTWORK } from '../artwork';
import { useLanding } from '../lander/context';
import { readableOn } from '../lander/frame';

/** The member of the address. Under `/landers`, which names none, it is the first public profile, if any. */
export function useFeatured(): PublicProfile | undefined {
  return useLanding().profiles[0];
}

/** A white card, in both schemes and on any ground. */
export const paper = css`
  ${readableOn({ dark: false })}
  border-radius: ${radius.sheet};
  background: #fff;
  box-shadow: ${shadow.floating};
`;

const Drawing = styled.img`
  aspect-ratio: 3 / 4;
  object-fit: cover;
`;

export function FeaturedPicture({ className }: { className?: string }): ReactNode {
  const profile = useFeatured();
  if (!profile) return <Drawing className={className} src={ARTWORK.female[0]} alt="" />;
  return <Portrait className={className} photo={profile.main_image} large />;
}

const Name = styled.h2`
  font-size: var(--name, 1.5rem);
  font-weight: 400;
  line-height: 1.05;
  overflow-wrap: anywhere;
`;

const Place = styled.p`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 8px;
  margin-top: 6px;
  color: ${color.muted};
`;

/** Name, age and town, and the label of a fictional profile. */
export function Identity({ heading = 'h2' }: { heading?: 'h1' | 'h2' }): ReactNode {
  const intl = useIntl();
  const profile = useFeatured();
  if (!profile) return null;
  return (
    <div>
      <Name as={heading}>
        <NameAndAge name={profile.name} age={profile.age} />
      </Name>
      <Place>
        {profile.fictional && <FictionalLabel />}
        {placeOf(intl, profile)}
      </Place>
    </div>
  );
}

const Words = styled.p`
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
`;

export function About({ className }: { className?: string }): ReactNode {
  const about = useFeatured()?.about;
  return (
    about && (
      <Words className={className} dir="auto">
        {about}
      </Words>
    )
  );
}
