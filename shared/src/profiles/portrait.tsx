import { useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { color } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { Hourglass, UserRound } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Photo } from '../contract';
import { PHOTO_WIDTHS } from '../rules';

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
    grid-area: 1 / 1;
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

/** Its words show only where there is room for them. */
const Waiting = styled.span`
  display: grid;
  grid-area: 1 / 1;
  place-content: center;
  place-self: stretch;
  justify-items: center;
  gap: 6px;
  container-type: inline-size;
  background: color-mix(in srgb, ${color.night} 60%, transparent);
  color: ${color.onPlum};
  font-weight: 700;
  text-align: center;

  && svg {
    width: min(45cqw, 40px);
  }

  @container (width < 140px) {
    span {
      display: none;
    }
  }
`;

function WaitingMark(): ReactNode {
  const words = useT()('shared.photo_waiting');
  return (
    <Waiting role="img" aria-label={words} title={words}>
      <Icon icon={Hourglass} />
      <span>{words}</span>
    </Waiting>
  );
}

function sourcesOf({ filename, thumb_filename }: Photo): { sizes: string; srcSet: string } {
  const [thumb, full] = [session.site.fileUrl(thumb_filename), session.site.fileUrl(filename)];
  return {
    sizes: '(min-width: 992px) 480px, 100vw',
    srcSet: `${thumb} ${PHOTO_WIDTHS.thumb}w, ${full} ${PHOTO_WIDTHS.full}w`,
  };
}

interface PortraitProps {
  photo: Photo | null;
  /** Empty where the member's name stands beside it. */
  alt?: string;
  /** As wide as a phone: the browser takes the full file, unless the thumbnail is sharp on its screen. */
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
  return (
    <Frame className={className}>
      {photo ? (
        <img
          {...(large && sourcesOf(photo))}
          src={session.site.fileUrl(large ? photo.filename : photo.thumb_filename)}
          alt={alt}
          loading={eager ? 'eager' : 'lazy'}
          decoding={eager ? 'auto' : 'async'}
          draggable={false}
        />
      ) : (
        <Icon icon={UserRound} />
      )}
      {photo?.review === 'waiting' && <WaitingMark />}
    </Frame>
  );
}

export const Avatar = styled(Portrait)<{ $size: number }>`
  width: ${({ $size }) => $size}px;
  aspect-ratio: 1;
  border-radius: 50%;
`;
