import type { Photo } from '@kindling/shared/contract';
import { inArray } from 'drizzle-orm';
import type { Db } from '../base/database';
import { photos, type PhotoRow } from './tables';

export function presentPhoto({ id, key, review }: Pick<PhotoRow, 'id' | 'key' | 'review'>): Photo {
  const photo = { id, filename: `${key}.webp`, thumb_filename: `${key}.thumb.webp` };
  return review === 'waiting' || review === 'removed' ? { ...photo, review } : photo;
}

export function isShownTo({ withheld, review, profileId }: PhotoRow, viewer: number | undefined): boolean {
  return !withheld && (review !== 'waiting' || profileId === viewer);
}

/** The main photo of each profile that has one. The next may be locked, so it never replaces a withheld one. */
export async function mainPhotos(db: Db, profileIds: number[], viewer?: number): Promise<Map<number, Photo>> {
  const rows = await db
    .selectDistinctOn([photos.profileId])
    .from(photos)
    .where(inArray(photos.profileId, profileIds))
    .orderBy(photos.profileId, photos.position);
  return new Map(
    rows.filter((row) => isShownTo(row, viewer)).map((row) => [row.profileId, presentPhoto(row)]),
  );
}
