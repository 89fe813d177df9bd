import type { Crop, Photo } from '@kindling/shared/contract';
import { useAction, useAnswer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { color, radius, size } from '@kindling/shared/theme';
import {
  Button,
  Dialog,
  ErrorState,
  FieldLabel,
  Heading,
  Loading,
  Muted,
  Notice,
  Stack,
} from '@kindling/shared/ui';
import { useId, useState, type ReactNode } from 'react';
import Cropper from 'react-easy-crop';
import { styled } from 'styled-components';

const CARD_SHAPE = 3 / 4;
const MAX_ZOOM = 4;

const Stage = styled.div`
  position: relative;
  height: min(400px, 46dvh);
  overflow: hidden;
  border-radius: ${radius.field};
  background: ${color.night};
`;

const Zoom = styled.input`
  display: block;
  width: 100%;
  height: ${size.target};
  margin: 0;
  accent-color: ${color.link};
`;

interface CropDialogProps {
  photo: Photo;
  /** Null brings the whole photo back. */
  onCrop: (crop: Crop | null) => Promise<void>;
  onClose: () => void;
}

/** It shows the server's copy of the upload, so it also works for a format that the browser cannot read. */
export default function CropDialog({ photo, onCrop, onClose }: CropDialogProps): ReactNode {
  const t = useT();
  const zoomId = useId();
  const original = useAnswer('GET /api/photos/{id}/crop', { params: { id: photo.id } });
  const [offset, setOffset] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  const [area, setArea] = useState<Crop>();
  const { run, busy, error } = useAction((crop: Crop | null) => onCrop(crop).then(onClose));
  const title = t('account.photos.crop.title');

  return (
    <Dialog label={title} onClose={onClose}>
      <Stack $gap={12}>
        <Heading>{title}</Heading>
        <Muted $small>{t('account.photos.crop.text')}</Muted>
        {original.error ? (
          <ErrorState error={original.error} onRetry={original.reload} />
        ) : (
          <Stage>
            {original.data ? (
              <Cropper
                image={session.site.fileUrl(original.data.filename)}
                aspect={CARD_SHAPE}
                crop={offset}
                zoom={zoom}
                maxZoom={MAX_ZOOM}
                keyboardStep={8}
                initialCroppedAreaPercentages={original.data.crop ?? undefined}
                // The library adds a style element, which the page's policy allows only with its nonce.
                nonce={document.querySelector<HTMLScriptElement>('script[nonce]')?.nonce}
                cropperProps={{ role: 'group', 'aria-label': t('account.photos.crop.area') }}
                onCropChange={setOffset}
                onZoomChange={setZoom}
                onCropAreaChange={setArea}
              />
            ) : (
              <Loading />
            )}
          </Stage>
        )}
        <div>
          <FieldLabel htmlFor={zoomId}>{t('account.photos.crop.zoom')}</FieldLabel>
          <Zoom
            id={zoomId}
            type="range"
            min={1}
            max={MAX_ZOOM}
            step={0.05}
            value={zoom}
            onChange={({ target }) => setZoom(target.valueAsNumber)}
          />
        </div>
        {error && <Notice tone="error">{error.message}</Notice>}
        {original.data?.crop && (
          <Button wide variant="secondary" onClick={() => run(null)}>
            {t('account.photos.crop.undo')}
          </Button>
        )}
        <Button wide disabled={!area} loading={busy} onClick={() => area && run(area)}>
          {t('account.photos.crop.save')}
        </Button>
      </Stack>
    </Dialog>
  );
}
