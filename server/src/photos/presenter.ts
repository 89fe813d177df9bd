import type { Photo } from '@kindling/shared/contract';
import { eq, sql, type SQL } from 'drizzle-orm';
import { prepared, type Db, type Slots } from '../base/database';
import { profiles } from '../members/tables';
import { photos, type PhotoRow } from './tables';

export function presentPhoto({ id, key, review }: Pick<PhotoRow, 'id' | 'key' | 'review'>): Photo {
  const photo = { id, filename: `${key}.webp`, thumb_filename: `${key}.thumb.webp` };
  return review === 'waiting' || review === 'removed' ? { ...photo, review } : photo;
}

export type MainPhoto = Pick<PhotoRow, 'id' | 'key' | 'review' | 'withheld' | 'profileId'>;

export function isShownTo({ withheld, review, profileId }: MainPhoto, viewer: number | undefined): boolean {
  return !withheld && (review !== 'waiting' || profileId === viewer);
}

/** Of the row of `profiles` in a query. The next may be locked, so it never replaces a withheld one. */
export const mainPhoto: SQL<MainPhoto | null> = sql`(
  select to_json(main) from (
    select id, key, review, withheld, profile_id as "profileId" from ${photos}
    where ${eq(photos.profileId, profiles.id)} order by position limit 1
  ) as main
)`;

export function presentMainPhoto(
  photo: MainPhoto | null | undefined,
  viewer: number | undefined,
): Photo | null {
  return photo && isShownTo(photo, viewer) ? presentPhoto(photo) : null;
}

const selectMainPhotos = prepared((db, { ids }: Slots<{ ids: number[] }>) =>
  db
    .select({ id: profiles.id, photo: mainPhoto })
    .from(profiles)
    .where(sql`${profiles.id} = any(${ids})`),
);

/** The main photo of each profile that has one. */
export async function mainPhotos(db: Db, ids: number[], viewer?: number): Promise<Map<number, Photo>> {
  const shown = new Map<number, Photo>();
  for (const { id, photo } of await selectMainPhotos(db, { ids })) {
    const presented = presentMainPhoto(photo, viewer);
    if (presented) shown.set(id, presented);
  }
  return shown;
}
