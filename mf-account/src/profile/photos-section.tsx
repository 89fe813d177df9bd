import type { Photo } from '@kindling/shared/contract';
import { RichText, useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { MAX_PHOTO_MEGABYTES, PREMIUM_PHOTOS } from '@kindling/shared/rules';
import { color, from, radius } from '@kindling/shared/theme';
import { Card, ErrorState, Heading, Loading, Muted, Notice, TextLink } from '@kindling/shared/ui';
import { Crown } from 'lucide';
import { observer } from 'mobx-react-lite';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { ownAlbum } from './album-store';
import { DeleteDialog } from './delete-dialog';
import { AddTile, PhotoTile, TileSkeleton, UploadTile } from './tiles';
import { useFileDrop } from './use-file-drop';

const Section = styled(Card)<{ $dropping: boolean }>`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
  border-radius: ${radius.sheet};
  outline: ${({ $dropping }) => ($dropping ? `3px dashed ${color.focus}` : 0)};
`;

const Top = styled.div`
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  outline: 0;
`;

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 12px;

  ${from.sm} {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
`;

export const PhotosSection = observer(function PhotosSection({ premium }: { premium: boolean }): ReactNode {
  const t = useT();
  const album = ownAlbum();
  const { photos, limit, uploads, refused, error, isFull } = album;
  const [doomed, setDoomed] = useState<Photo>();
  const top = useRef<HTMLDivElement>(null);
  const dropping = useFileDrop((files) => album.add(files));

  // Premium changes the limit.
  useEffect(() => album.load(), [album, premium]);

  // The button that opened the dialog leaves with its photo, so the focus cannot return to it.
  const isDeleted = doomed && !photos?.some(({ id }) => id === doomed.id);
  useEffect(() => {
    if (isDeleted) top.current?.focus();
  }, [isDeleted]);

  return (
    <Section $dropping={dropping}>
      <Top ref={top} tabIndex={-1}>
        <Heading>{t('account.photos.title')}</Heading>
        <Muted role="status">{photos && t('account.photos.count', { count: photos.length, limit })}</Muted>
      </Top>
      {refused.map(({ id, name, cause }) => (
        <Notice key={id} tone="error">
          <RichText id="account.photos.refused" values={{ name, cause }} />
        </Notice>
      ))}
      {photos?.length === 0 && <p>{t('account.photos.empty')}</p>}
      {photos ? (
        <Grid>
          {photos.map((photo, index) => (
            <PhotoTile key={photo.id} photo={photo} number={index + 1} onDelete={() => setDoomed(photo)} />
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
      {photos && isFull && !premium && (
        <Notice
          icon={Crown}
          action={
            <TextLink $alone to={pathTo('premium', {}, { next: pathTo('profile') })}>
              {t('account.photos.premium.action')}
            </TextLink>
          }
        >
          {t('account.photos.premium.text', { limit: PREMIUM_PHOTOS })}
        </Notice>
      )}
      <Muted $small>{t('account.photos.rules', { megabytes: MAX_PHOTO_MEGABYTES })}</Muted>
      {doomed && !isDeleted && (
        <DeleteDialog
          photo={doomed}
          onDelete={() => album.remove(doomed)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </Section>
  );
});
