import { useT } from '@kindling/shared/i18n';
import { Portrait } from '@kindling/shared/profiles';
import { color, fontSize, radius } from '@kindling/shared/theme';
import { IconButton, Tag } from '@kindling/shared/ui';
import { ChevronLeft, ChevronRight } from 'lucide';
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { ShownPhoto } from '../contract';
import { LockedPhoto, Unlock } from './locked-photo';

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** The browser's own scrolling follows the finger, and snaps to a photo. */
const Track = styled.div`
  position: absolute;
  inset: 0;
  display: grid;
  grid: 100% / auto-flow 100%;
  overflow: auto hidden;
  border-radius: inherit;
  overscroll-behavior-x: contain;
  scroll-snap-type: x mandatory;
  scrollbar-width: none;

  > div {
    scroll-snap-align: start;
    scroll-snap-stop: always;
  }
`;

const Picture = styled(Portrait)`
  width: 100%;
  height: 100%;
`;

const Step = styled(IconButton)<{ $side: 'left' | 'right' }>`
  position: absolute;
  bottom: 12px;
  ${({ $side }) => $side}: 12px;
  background: ${color.surface};
`;

const Position = styled(Tag)`
  position: absolute;
  bottom: 21px;
  left: 50%;
  translate: -50%;
  font-variant-numeric: tabular-nums;
`;

const Offer = styled.div`
  position: absolute;
  inset: calc(50% + 36px) 16px auto;
  width: fit-content;
  margin-inline: auto;
  padding: 0 16px;
  border-radius: ${radius.pill};
  background: ${color.surface};
  font-size: ${fontSize.small};
`;

function placeIn({ scrollLeft, clientWidth }: HTMLElement): number {
  return Math.round(scrollLeft / clientWidth);
}

/** Arrows keep their meaning in a field or a dialog, and with Alt they are Back and Forward. */
function isForGallery({ target, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  const isTaken = target instanceof Element && target.closest('input, textarea, select, dialog');
  return !(isTaken || altKey || ctrlKey || metaKey || shiftKey);
}

interface GalleryProps {
  name: string;
  photos: ShownPhoto[];
  /** The place of the photo in view. */
  chosen: number;
  onChoose: (place: number) => void;
}

export function Gallery({ name, photos, chosen, onChoose }: GalleryProps): ReactNode {
  const t = useT();
  const track = useRef<HTMLDivElement>(null);
  const count = photos.length;
  const step = (by: number): void => onChoose((chosen + by + count) % count);

  useLayoutEffect(() => {
    const { current } = track;
    if (current && placeIn(current) !== chosen) current.scrollLeft = chosen * current.clientWidth;
  }, [chosen]);

  useEffect(() => {
    function followKey(event: KeyboardEvent): void {
      const by = STEPS[event.key];
      if (!by || count < 2 || !isForGallery(event)) return;
      event.preventDefault();
      step(by);
    }
    addEventListener('keydown', followKey);
    return () => removeEventListener('keydown', followKey);
  });

  return (
    <>
      <Track
        ref={track}
        role="group"
        aria-label={t('shared.gallery.title')}
        tabIndex={count > 1 ? 0 : undefined}
        onScroll={({ currentTarget }) => onChoose(placeIn(currentTarget))}
      >
        {count === 0 && <Picture photo={null} />}
        {photos.map((photo, place) => (
          <div key={photo.id} aria-hidden={place !== chosen}>
            {photo.locked ? (
              <LockedPhoto large photo={photo} />
            ) : (
              <Picture
                // Only the neighbours are fetched in full, in time for the next swipe.
                large={Math.abs(place - chosen) <= 1}
                photo={photo}
                alt={t('shared.gallery.alt', { name, number: place + 1 })}
              />
            )}
          </div>
        ))}
      </Track>
      {photos[chosen]?.locked && (
        <Offer>
          <Unlock count={photos.filter(({ locked }) => locked).length} />
        </Offer>
      )}
      {count > 1 && (
        <>
          <Step
            $side="left"
            icon={ChevronLeft}
            label={t('shared.gallery.previous')}
            onClick={() => step(-1)}
          />
          <Position $tone="quiet" aria-live="polite">
            {t('shared.gallery.position', { number: chosen + 1, count })}
          </Position>
          <Step $side="right" icon={ChevronRight} label={t('shared.gallery.next')} onClick={() => step(1)} />
        </>
      )}
    </>
  );
}
