import { eq } from 'drizzle-orm';
import type { PersonalData } from '../http/domain';
import { originalFilename, photoStorageKey, removePhotoFiles } from './files';
import { photos } from './tables';

export const photoData: PersonalData = {
  tables: [photos],
  async export({ db, site, member }) {
    const rows = await db
      .select()
      .from(photos)
      .where(eq(photos.profileId, member.id))
      .orderBy(photos.position);
    const album = rows.map((photo, index) => ({ photo, file: `photos/${index + 1}.webp` }));
    return {
      documents: { photos: album.map(({ photo, file }) => ({ file, addedAt: photo.createdAt })) },
      files: Object.fromEntries(
        album.map(({ photo, file }) => [file, photoStorageKey(site.id, originalFilename(photo))]),
      ),
    };
  },
  async erase(tx) {
    const removed = await tx.db.delete(photos).where(eq(photos.profileId, tx.member.id)).returning();
    for (const photo of removed) await removePhotoFiles.run(tx, { ...photo, site: tx.site.id });
  },
};
