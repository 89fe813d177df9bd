import { useT } from '@kindling/shared/i18n';
import { MAX_PHOTO_MEGABYTES } from '@kindling/shared/rules';
import { Notice } from '@kindling/shared/ui';
import { Image } from 'lucide';
import { useState, type ReactNode } from 'react';
import { PickerDialog, type PickerProps } from '../composer/picker-dialog';
import type { Chosen } from '../stores/outgoing';
import { useFileUrl } from './use-file-url';
import { WholePhoto } from './whole-photo';

const UNKNOWN_SIZE = { width: 240, height: 240 };

export default function PhotoPreview({ file, ...props }: PickerProps & { file: File }): ReactNode {
  const t = useT();
  const url = useFileUrl(file);
  // The server reads formats that the browser cannot show, such as HEIC.
  const [size, setSize] = useState<typeof UNKNOWN_SIZE | undefined>(UNKNOWN_SIZE);
  const tooLarge = file.size > MAX_PHOTO_MEGABYTES * 1024 * 1024;
  const chosen: Chosen = {
    file,
    attachment: { kind: 'photo', url: '', blurred_url: '', ...(size ?? UNKNOWN_SIZE) },
  };

  function preview(): ReactNode {
    if (tooLarge)
      return <Notice tone="error">{t('chat.photo.too_large', { megabytes: MAX_PHOTO_MEGABYTES })}</Notice>;
    if (!size) return <Notice icon={Image}>{t('chat.photo.no_preview', { file: file.name })}</Notice>;
    return (
      <WholePhoto
        src={url}
        alt={file.name}
        $reserved={360}
        onLoad={({ currentTarget: image }) =>
          setSize({ width: image.naturalWidth, height: image.naturalHeight })
        }
        onError={() => setSize(undefined)}
      />
    );
  }

  return (
    <PickerDialog
      {...props}
      kind="photo"
      title={t('chat.photo.title', { name: props.profile.name })}
      chosen={tooLarge ? undefined : chosen}
    >
      {preview()}
    </PickerDialog>
  );
}
