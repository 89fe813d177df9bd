import { FREE_PHOTOS, PREMIUM_PHOTOS } from '@kindling/shared/rules';
import { eq } from 'drizzle-orm';
import { lockMember, type Member } from '../accounts/member';
import { only, type Db } from '../base/database';
import { announce } from '../base/events';
import { notFound, Refusal } from '../base/refusal';
import { randomToken } from '../base/tokens';
import type { MemberServices } from '../http/context';
import { removePhotoFiles, storePhotoFiles, type PhotoFiles } from './files';
import { photos, type PhotoRow } from './tables';

export function photoLimit({ profile }: Member): number {
  return profile.premium ? PREMIUM_PHOTOS : FREE_PHOTOS;
}

/** All photos of a profile, the main one first. */
export function albumOf(db: Db, profileId: number): Promise<PhotoRow[]> {
  return db.select().from(photos).where(eq(photos.profileId, profileId)).orderBy(photos.position);
}

export async function addPhoto(tx: MemberServices, contents: PhotoFiles<Buffer>): Promise<PhotoRow> {
  const member = await lockMember(tx.db, tx.member.id);
  const album = await albumOf(tx.db, member.id);
  const limit = photoLimit(member);
  if (album.length >= limit) throw new Refusal(409, 'photo_limit', { values: { limit } });

  const keys = { key: randomToken(), blurredKey: randomToken() };
  const position = (album.at(-1)?.position ?? -1) + 1;
  const values = { ...keys, profileId: member.id, position, createdAt: tx.clock.now() };
  const photo = only(await tx.db.insert(photos).values(values).returning());
  if (album.length === 0) await announce(tx, member.id, { type: 'account' });
  // The files come last, so that a refused or repeated upload leaves none behind.
  await storePhotoFiles(tx, keys, contents);
  return photo;
}

export async function deletePhoto(tx: MemberServices, id: number): Promise<void> {
  const member = await lockMember(tx.db, tx.member.id);
  const album = await albumOf(tx.db, member.id);
  const photo = album.find((candidate) => candidate.id === id);
  if (!photo) throw notFound();

  const { key, blurredKey } = photo;
  await tx.db.delete(photos).where(eq(photos.id, id));
  await tx.jobs.enqueue(tx.db, removePhotoFiles, { site: tx.site.id, key, blurredKey });
  if (photo === album[0]) await announce(tx, member.id, { type: 'account' });
}
