import { FREE_PHOTOS } from '@kindling/shared/rules';
import { eq } from 'drizzle-orm';
import { only } from '../base/database';
import { notFound, StaffRefusal } from '../base/refusal';
import { randomToken } from '../base/tokens';
import type { OfficeContext } from '../office/access';
import { albumOf } from '../photos/album';
import { removePhotoFiles, storePhotoFiles, type Upload } from '../photos/files';
import { photos, type PhotoRow } from '../photos/tables';
import { lockFictional } from './profiles';

interface PhotoPath {
  id: number;
  photo: number;
}

async function lockAlbum(tx: OfficeContext, id: number): Promise<PhotoRow[]> {
  await lockFictional(tx, id);
  tx.audit.subject = id;
  return albumOf(tx.db, id);
}

function photoIn(album: PhotoRow[], id: number): PhotoRow {
  const photo = album.find((candidate) => candidate.id === id);
  if (!photo) throw notFound();
  return photo;
}

export async function addFictionalPhoto(tx: OfficeContext, id: number, upload: Upload): Promise<void> {
  const album = await lockAlbum(tx, id);
  if (album.length >= FREE_PHOTOS) {
    throw new StaffRefusal(409, 'photo_limit', `A profile shows ${FREE_PHOTOS} photos. Delete one first.`);
  }
  const keys = { key: randomToken(), blurredKey: randomToken() };
  const position = (album.at(-1)?.position ?? -1) + 1;
  await tx.db.insert(photos).values({ ...keys, profileId: id, position, createdAt: tx.clock.now() });
  await storePhotoFiles(tx, keys, { ...upload, original: undefined });
}

export async function chooseMainPhoto(tx: OfficeContext, { id, photo }: PhotoPath): Promise<void> {
  const album = await lockAlbum(tx, id);
  const chosen = photoIn(album, photo);
  const position = only(album).position - 1;
  await tx.db.update(photos).set({ position }).where(eq(photos.id, chosen.id));
}

export async function deleteFictionalPhoto(tx: OfficeContext, { id, photo }: PhotoPath): Promise<void> {
  const { key, blurredKey, originalKey } = photoIn(await lockAlbum(tx, id), photo);
  await tx.db.delete(photos).where(eq(photos.id, photo));
  await tx.jobs.enqueue(tx.db, removePhotoFiles, { site: tx.site.id, key, blurredKey, originalKey });
}
