import type { Photo } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { Portrait } from '@kindling/shared/profiles';
import { color, radius, shadow } from '@kindling/shared/theme';
import { Icon, IconButton, Tag } from '@kindling/shared/ui';
import { Crop, EyeOff, Move, Star, Trash2 } from 'lucide';
import type { ReactNode } from 'react';
import { css, styled } from 'styled-components';
import type { Reordering } from './use-reordering';

const lifted = css`
  z-index: 1;
  outline: 3px solid ${color.focus};
  box-shadow: ${shadow.floating};
  scale: 1.03;
`;

const Tile = styled.div<{ $dragged: boolean }>`
  position: relative;
  border-radius: ${radius.card};
  background: ${color.sunken};
  user-select: none;
  ${({ $dragged }) => $dragged && lifted}
`;

const Picture = styled.div<{ $movable: boolean; $hidden: boolean }>`
  position: relative;
  overflow: hidden;
  border-radius: ${radius.card} ${radius.card} 0 0;
  cursor: ${({ $movable }) => ($movable ? 'grab' : 'auto')};

  img {
    opacity: ${({ $hidden }) => ($hidden ? 0.4 : 1)};
  }

  ${Tag} {
    position: absolute;
    bottom: 8px;
    left: 8px;
  }
`;

const Handle = styled(IconButton)`
  position: absolute;
  top: 6px;
  right: 6px;
  cursor: grab;
  touch-action: none;
`;

const Actions = styled.div`
  display: flex;
  justify-content: space-evenly;
  padding-block: 2px;
`;

/** `hidden` is beyond what a member without Premium may show, and `withheld` is hidden by a report. */
export type Mark = 'main' | 'hidden' | 'withheld' | 'waiting' | 'removed';

interface PhotoTileProps {
  photo: Photo;
  number: number;
  mark: Mark | undefined;
  /** Left out for a photo that is the only one. */
  reordering: Reordering | undefined;
  /** The id of the text that says how to move a photo. */
  orderHint: string;
  onCrop: () => void;
  onDelete: () => void;
}

export function PhotoTile({
  photo,
  number,
  mark,
  reordering,
  orderHint,
  onCrop,
  onDelete,
}: PhotoTileProps): ReactNode {
  const t = useT();
  const { id } = photo;
  const isMain = number === 1;
  return (
    <Tile data-position={number - 1} $dragged={reordering?.dragged === id}>
      <Picture
        $movable={Boolean(reordering)}
        $hidden={mark !== undefined && mark !== 'main'}
        // A finger on the picture scrolls the page, and drags by the handle.
        onPointerDown={(event) => event.pointerType === 'mouse' && reordering?.grab(id, event)}
      >
        <Portrait photo={{ ...photo, review: undefined }} eager alt={t('account.photos.photo', { number })} />
        {mark && (
          <Tag $tone="quiet">
            <Icon icon={mark === 'main' ? Star : EyeOff} size={13} filled={mark === 'main'} />
            {t(`account.photos.${mark}`)}
          </Tag>
        )}
      </Picture>
      {reordering && (
        <Handle
          icon={Move}
          variant="quiet"
          label={t('account.photos.order.move', { number })}
          aria-describedby={orderHint}
          onPointerDown={(event) => reordering.grab(id, event)}
          onKeyDown={(event) => reordering.steer(id, event)}
        />
      )}
      <Actions>
        {reordering && (
          <IconButton
            icon={Star}
            filled={isMain}
            label={t('account.photos.make_main', { number })}
            title={t('account.photos.make_main', { number })}
            aria-pressed={isMain}
            onClick={() => reordering.makeMain(id)}
          />
        )}
        <IconButton
          icon={Crop}
          label={t('account.photos.crop', { number })}
          title={t('account.photos.crop', { number })}
          onClick={onCrop}
        />
        <IconButton
          icon={Trash2}
          label={t('account.photos.delete', { number })}
          title={t('account.photos.delete', { number })}
          onClick={onDelete}
        />
      </Actions>
    </Tile>
  );
}
