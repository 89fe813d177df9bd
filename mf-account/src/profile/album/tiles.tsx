import { useT } from '@kindling/shared/i18n';
import { color, fontSize, media, pressable, radius, size, truncated } from '@kindling/shared/theme';
import { Button, Icon, Skeleton, Spinner } from '@kindling/shared/ui';
import { Camera, Plus } from 'lucide';
import { useRef, type ReactNode } from 'react';
import { css, styled } from 'styled-components';

/** Not every system knows HEIC as an image. */
const PICTURES = 'image/*,.heic,.heif';

const shape = css`
  position: relative;
  min-height: 208px;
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

interface PickerProps {
  onPick: (files: File[]) => void;
}

function takeFiles(input: HTMLInputElement): File[] {
  const files = [...(input.files ?? [])];
  // Otherwise picking the same file again would be no change.
  input.value = '';
  return files;
}

export function AddTile({ onPick }: PickerProps): ReactNode {
  const t = useT();
  return (
    <Picker>
      <input type="file" accept={PICTURES} multiple onChange={({ target }) => onPick(takeFiles(target))} />
      <Disc>
        <Icon icon={Plus} size={26} />
      </Disc>
      {t('account.photos.add')}
    </Picker>
  );
}

/** Only phones and tablets open a camera for a file field. */
export function CameraButton({ onPick }: PickerProps): ReactNode {
  const t = useT();
  const input = useRef<HTMLInputElement>(null);
  if (!('capture' in HTMLInputElement.prototype)) return null;
  return (
    <>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/*"
        capture="user"
        onChange={({ target }) => onPick(takeFiles(target))}
      />
      <Button variant="secondary" onClick={() => input.current?.click()}>
        <Icon icon={Camera} />
        {t('account.photos.take')}
      </Button>
    </>
  );
}
