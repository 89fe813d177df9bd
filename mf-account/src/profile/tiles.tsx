import type { Photo } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { Portrait } from '@kindling/shared/profiles';
import { color, fontSize, media, pressable, radius, size, truncated } from '@kindling/shared/theme';
import { Icon, IconButton, Skeleton, Spinner, Tag } from '@kindling/shared/ui';
import { Plus, Star, Trash2 } from 'lucide';
import type { ChangeEvent, ReactNode } from 'react';
import { css, styled } from 'styled-components';

/** Not every system knows HEIC as an image. */
const PICTURES = 'image/*,.heic,.heif';

const shape = css`
  position: relative;
  aspect-ratio: 3 / 4;
  border-radius: ${radius.card};
`;

const centred = css`
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 12px;
  padding: 16px;
  text-align: center;
`;

export const TileSkeleton = styled(Skeleton)`
  ${shape}
`;

const Picture = styled.div`
  ${shape}
  overflow: hidden;

  ${Tag} {
    position: absolute;
    top: 8px;
    left: 8px;
  }

  button {
    position: absolute;
    right: 8px;
    bottom: 8px;
  }
`;

const Waiting = styled.div`
  ${shape}
  ${centred}
  background: ${color.sunken};
  font-size: ${fontSize.small};

  p {
    ${truncated}
    max-width: 100%;
  }

  progress {
    width: 100%;
    accent-color: ${color.link};
  }
`;

const Picker = styled.label`
  ${shape}
  ${centred}
  ${pressable}
  border: 1.5px dashed ${color.border};
  font-weight: 700;
  cursor: pointer;

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: inherit;

    &::file-selector-button {
      display: none;
    }
  }

  &:only-child {
    grid-column: 1 / -1;
    height: 208px;
    aspect-ratio: auto;
  }

  &:has(:focus-visible) {
    outline: 3px solid ${color.focus};
    outline-offset: 2px;
  }

  ${media.hover} {
    &:hover {
      background: ${color.goldSoft};
    }
  }
`;

const Disc = styled.span`
  display: grid;
  place-items: center;
  width: ${size.control};
  height: ${size.control};
  border-radius: 50%;
  background: ${color.primary};
  color: ${color.ink};
`;

export function PhotoTile({
  photo,
  number,
  onDelete,
}: {
  photo: Photo;
  number: number;
  onDelete: () => void;
}): ReactNode {
  const t = useT();
  return (
    <Picture>
      <Portrait photo={photo} eager alt={t('account.photos.photo', { number })} />
      {number === 1 && (
        <Tag $tone="quiet">
          <Icon icon={Star} size={13} filled />
          {t('account.photos.main')}
        </Tag>
      )}
      <IconButton
        icon={Trash2}
        variant="quiet"
        label={t('account.photos.delete', { number })}
        onClick={onDelete}
      />
    </Picture>
  );
}

export function UploadTile({ name, share }: { name: string; share: number }): ReactNode {
  const t = useT();
  return (
    <Waiting>
      <Spinner />
      <p>{name}</p>
      <progress value={share} aria-label={t('account.photos.uploading', { name })} />
    </Waiting>
  );
}

export function AddTile({ onPick }: { onPick: (files: File[]) => void }): ReactNode {
  const t = useT();

  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    onPick([...(target.files ?? [])]);
    // Otherwise picking the same file again would be no change.
    target.value = '';
  }

  return (
    <Picker>
      <input type="file" accept={PICTURES} multiple onChange={pick} />
      <Disc>
        <Icon icon={Plus} size={26} />
      </Disc>
      {t('account.photos.add')}
    </Picker>
  );
}
