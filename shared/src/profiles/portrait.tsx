import { session } from '@kindling/shared/session';
import { color } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { UserRound } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Photo } from '../contract';

const Frame = styled.span`
  display: grid;
  flex: none;
  grid-template: 100% / 100%;
  place-items: center;
  aspect-ratio: 3 / 4;
  overflow: hidden;
  background: ${color.sunken};
  color: ${color.border};

  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: 50% 25%;
  }

  svg {
    width: 50%;
    height: auto;
    stroke-width: 1.5;
  }
`;

interface PortraitProps {
  photo: Photo | null;
  /** Empty where the member's name stands beside it. */
  alt?: string;
  /** The full file in place of the thumbnail. */
  large?: boolean;
  /** For what is on screen from the start. */
  eager?: boolean | undefined;
  className?: string;
}

/** A member's photo at 3:4, or a silhouette if they have none. */
export function Portrait({
  photo,
  alt = '',
  large = false,
  eager = large,
  className,
}: PortraitProps): ReactNode {
  const address = photo && session.site.fileUrl(large ? photo.filename : photo.thumb_filename);
  return (
    <Frame className={className}>
      {address ? (
        <img src={address} alt={alt} loading={eager ? 'eager' : 'lazy'} decoding="async" draggable={false} />
      ) : (
        <Icon icon={UserRound} />
      )}
    </Frame>
  );
}

export const Avatar = styled(Portrait)<{ $size: number }>`
  width: ${({ $size }) => $size}px;
  aspect-ratio: 1;
  border-radius: 50%;
`;
