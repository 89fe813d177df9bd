import { fontSize, from, radius } from '@kindling/shared/theme';
import { Loading, Page, Skeleton } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

/** The photo, the details and the actions: in one column on a phone, and else with the photo beside the rest. */
export const ProfileLayout = styled(Page)`
  gap: 12px;

  ${from.md} {
    display: grid;
    grid-template:
      'photo details' auto
      'photo actions' auto
      'photo more' 1fr
      'related related' auto / minmax(0, 5fr) minmax(0, 6fr);
    align-items: start;
    gap: 20px clamp(24px, 4vw, 56px);
    max-width: 1080px;
  }
`;

export const PhotoFrame = styled.div`
  position: relative;
  aspect-ratio: 16 / 15;
  border-radius: ${radius.sheet};

  ${from.md} {
    grid-area: photo;
    aspect-ratio: 3 / 4;
  }
`;

export const Details = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;

  ${from.md} {
    gap: 16px;
    padding-top: 12px;
  }
`;

export const MoreDetails = styled(Details)`
  ${from.md} {
    grid-area: more;
    padding-top: 0;
  }
`;

export const SectionTitle = styled.h2`
  padding-block: 12px;
  font-size: ${fontSize.name};
  font-weight: 700;
`;

const Line = styled(Skeleton)<{ $width: string }>`
  width: ${({ $width }) => $width};
  height: 32px;
`;

export function ProfileSkeleton(): ReactNode {
  return (
    <Loading>
      <ProfileLayout>
        <PhotoFrame as={Skeleton} />
        <Details>
          <Line $width="50%" />
          <Line $width="100%" />
          <Line $width="80%" />
        </Details>
      </ProfileLayout>
    </Loading>
  );
}
