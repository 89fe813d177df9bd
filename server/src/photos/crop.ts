import type { Crop } from '@kindling/shared/contract';
import { eq } from 'drizzle-orm';
import { lockMember } from '../accounts/member';
import { only } from '../base/database';
import { announce } from '../base/events';
import { notFound } from '../base/refusal';
import { randomToken } from '../base/tokens';
import type { MemberServices } from '../http/context';
import { firstReview, ownPhoto } from './album';
import { cropPhoto } from './convert';
import { originalFilename, photoStorageKey, removePhotoFiles, storePhotoFiles, type Upload } from './files';
import { photos, type PhotoRow } from './tables';

export async function prepareCrop(ctx: MemberServices, id: number, crop: Crop | null): Promise<Upload> {
  const original = await ctx.storage.get(
    photoStorageKey(ctx.site.id, originalFilename(await ownPhoto(ctx, id))),
  );
  if (!original) throw notFound();
  return { ...(await cropPhoto(original, crop)), original };
}

/** The files get new names, because the old ones are cached for good and show what was cut off. */
export async function saveCrop(
  tx: MemberServices,
  id: number,
  crop: Crop | null,
  contents: Upload,
): Promise<PhotoRow> {
  await lockMember(tx.db, tx.member.id);
  const { key, blurredKey, originalKey, review } = await ownPhoto(tx, id);
  const keys = { key: randomToken(), blurredKey: randomToken(), originalKey: randomToken() };
  const photo = only(
    await tx.db
      .update(photos)
      // Another crop may show what the moderator did not see.
      .set({ ...keys, crop, review: review === 'removed' ? review : firstReview(tx) })
      .where(eq(photos.id, id))
      .returning(),
  );
  await tx.jobs.enqueue(tx.db, removePhotoFiles, { site: tx.site.id, key, blurredKey, originalKey });
  await announce(tx, tx.member.id, { type: 'account' });
  await storePhotoFiles(tx, keys, contents);
  return photo;
}
