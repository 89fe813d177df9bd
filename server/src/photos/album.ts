import { FREE_PHOTOS, PREMIUM_PHOTOS } from '@kindling/shared/rules';
import { and, eq } from 'drizzle-orm';
import { lockMember, type Member } from '../accounts/member';
import { only, type Db } from '../base/database';
import { announce } from '../base/events';
import { notFound, Refusal } from '../base/refusal';
import { randomToken } from '../base/tokens';
import type { MemberServices } from '../http/context';
import { removePhotoFiles, storePhotoFiles, type Upload } from './files';
import { photos, type PhotoRow } from './tables';

export function photoLimit({ profile }: Member): number {
  return profile.premium ? PREMIUM_PHOTOS : FREE_PHOTOS;
}

export function firstReview({ site }: MemberServices): PhotoRow['review'] {
  return site.settings.hold_photos ? 'waiting' : 'due';
}

/** All photos of a profile, the main one first. */
export function albumOf(db: Db, profileId: number): Promise<PhotoRow[]> {
  return db.select().from(photos).where(eq(photos.profileId, profileId)).orderBy(photos.position);
}

export async function ownPhoto({ db, member }: MemberServices, id: number): Promise<PhotoRow> {
  const [photo] = await db
    .select()
    .from(photos)
    .where(and(eq(photos.id, id), eq(photos.profileId, member.id)));
  if (!photo) throw notFound();
  return photo;
}

export async function addPhoto(tx: MemberServices, contents: Upload): Promise<PhotoRow> {
  const member = await lockMember(tx.db, tx.member.id);
  const album = await albumOf(tx.db, member.id);
  const limit = photoLimit(member);
  if (album.length >= limit) throw new Refusal(409, 'photo_limit', { values: { limit } });

  const keys = {
    key: randomToken(),
    blurredKey: randomToken(),
    originalKey: contents.original ? randomToken() : null,
  };
  const position = (album.at(-1)?.position ?? -1) + 1;
  const values = {
    ...keys,
    profileId: member.id,
    position,
    review: firstReview(tx),
    createdAt: tx.clock.now(),
  };
  const photo = only(await tx.db.insert(photos).values(values).returning());
  if (album.length === 0) await announce(tx, member.id, { type: 'account' });
  // The files come last, so that a refused or repeated upload leaves none behind.
  await storePhotoFiles(tx, keys, contents);
  return photo;
}

/** Another tab may have changed the album: its new photos stay behind these, and its deleted ones are ignored. */
export async function orderPhotos(tx: MemberServices, ids: number[]): Promise<void> {
  const member = await lockMember(tx.db, tx.member.id);
  const album = await albumOf(tx.db, member.id);
  const rank = ({ id }: PhotoRow): number => (ids.includes(id) ? ids.indexOf(id) : ids.length);
  const ordered = album.toSorted((one, other) => rank(one) - rank(other));
  for (const [position, photo] of ordered.entries()) {
    if (photo.position !== position)
      await tx.db.update(photos).set({ position }).where(eq(photos.id, photo.id));
  }
  if (ordered[0] !== album[0]) await announce(tx, member.id, { type: 'account' });
}

export async function deletePhoto(tx: MemberServices, id: number): Promise<void> {
  const member = await lockMember(tx.db, tx.member.id);
  const album = await albumOf(tx.db, member.id);
  const photo = album.find((candidate) => candidate.id === id);
  if (!photo) throw notFound();

  const { key, blurredKey, originalKey } = photo;
  await tx.db.delete(photos).where(eq(photos.id, id));
  await tx.jobs.enqueue(tx.db, removePhotoFiles, { site: tx.site.id, key, blurredKey, originalKey });
  if (photo === album[0]) await announce(tx, member.id, { type: 'account' });
}
