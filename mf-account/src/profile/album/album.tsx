import type { Photo } from '@kindling/shared/contract';
import { RichText, useT } from '@kindling/shared/i18n';
import { lazy, Waiting } from '@kindling/shared/remote';
import { MAX_PHOTO_MEGABYTES } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { color, radius } from '@kindling/shared/theme';
import { ErrorState, Loading, Muted, Notice, Stack, VisuallyHidden } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { ownAlbum, type AlbumStore } from './album-store';
import { DeleteDialog } from './delete-dialog';
import { PhotoTile, type Mark } from './photo-tile';
import { AddTile, CameraButton, TileSkeleton, UploadTile } from './tiles';
import { useFileDrop } from './use-file-drop';
import { useReordering } from './use-reordering';

const CropDialog = lazy(() => import('./crop-dialog'));

const Frame = styled(Stack)<{ $dropping: boolean }>`
  border-radius: ${radius.field};
  outline: ${({ $dropping }) => ($dropping ? `3px dashed ${color.focus}` : 0)};
  outline-offset: 6px;
`;

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(min(132px, 45%), 21%), 1fr));
  gap: 12px;
`;

function markOf({ withheld, limit }: AlbumStore, { id, review }: Photo, index: number): Mark | undefined {
  if (review === 'removed') return review;
  if (withheld.includes(id)) return 'withheld';
  if (review) return review;
  if (index >= limit) return 'hidden';
  return index === 0 ? 'main' : undefined;
}

/** The member's photos, with all that can be done to them. */
export const Album = observer(function Album(): ReactNode {
  const t = useT();
  const album = ownAlbum();
  const { photos, uploads, refused, error, isFull } = album;
  const premium = session.user.current?.paid_user;
  const [doomed, setDoomed] = useState<Photo>();
  const [cropped, setCropped] = useState<Photo>();
  const frame = useRef<HTMLDivElement>(null);
  const orderHint = useId();
  const dropping = useFileDrop((files) => album.add(files));
  const reordering = useReordering(album);

  // Premium changes the limit.
  useEffect(() => album.load(), [album, premium]);

  // The button that opened the dialog leaves with its photo, so the focus cannot return to it.
  const isDeleted = doomed && !photos?.some(({ id }) => id === doomed.id);
  useEffect(() => {
    if (isDeleted) frame.current?.focus();
  }, [isDeleted]);

  return (
    <Frame ref={frame} tabIndex={-1} $gap={12} $dropping={dropping}>
      {refused.map(({ id, name, cause }) => (
        <Notice key={id} tone="error">
          <RichText id="account.photos.refused" values={{ name, cause }} />
        </Notice>
      ))}
      {photos ? (
        <Grid>
          {photos.map((photo, index) => (
            <PhotoTile
              key={photo.id}
              photo={photo}
              number={index + 1}
              mark={markOf(album, photo, index)}
              reordering={photos.length > 1 ? reordering : undefined}
              orderHint={orderHint}
              onCrop={() => setCropped(photo)}
              onDelete={() => setDoomed(photo)}
            />
          ))}
          {uploads.map((upload) => (
            <UploadTile key={upload.id} name={upload.name} share={upload.share} />
          ))}
          {!isFull && <AddTile onPick={(files) => album.add(files)} />}
        </Grid>
      ) : error ? (
        <ErrorState error={error} onRetry={() => album.load()} />
      ) : (
        <Loading>
          <Grid>
            <TileSkeleton />
            <TileSkeleton />
          </Grid>
        </Loading>
      )}
      {photos && !isFull && <CameraButton onPick={(files) => album.add(files)} />}
      <Muted $small>
        {photos && photos.length > 1 && <span id={orderHint}>{t('account.photos.order.hint')} </span>}
        {photos?.some(({ review }) => review === 'waiting') && (
          <span>{t('account.photos.waiting_hint')} </span>
        )}
        {t('account.photos.rules', { megabytes: MAX_PHOTO_MEGABYTES })}
      </Muted>
      <VisuallyHidden aria-live="polite">
        {reordering.position !== undefined &&
          t('account.photos.order.moved', { number: reordering.position + 1, count: photos?.length ?? 0 })}
      </VisuallyHidden>
      {doomed && !isDeleted && (
        <DeleteDialog
          photo={doomed}
          onDelete={() => album.remove(doomed)}
          onClose={() => setDoomed(undefined)}
        />
      )}
      {cropped && (
        <Waiting fallback={<Loading />}>
          <CropDialog
            photo={cropped}
            onCrop={(crop) => album.crop(cropped, crop)}
            onClose={() => setCropped(undefined)}
          />
        </Waiting>
      )}
    </Frame>
  );
});
