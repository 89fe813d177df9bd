import type { Job } from '../base/jobs';
import type { SiteServices } from '../http/context';
import type { PhotoRow } from './tables';

/** One value for each of the three files of a photo. */
export interface PhotoFiles<T> {
  full: T;
  thumb: T;
  blurred: T;
}

/** The files of a profile photo, with a copy to crop from unless the full size can serve as that. */
export type Upload = PhotoFiles<Buffer> & { original?: Buffer | undefined };

export type PhotoKeys = Pick<PhotoRow, 'key' | 'blurredKey'> & Partial<Pick<PhotoRow, 'originalKey'>>;

const SIZES = ['full', 'thumb', 'blurred'] as const;

export function photoStorageKey(siteId: number, filename: string): string {
  return `sites/${siteId}/photos/${filename}`;
}

export function filenamesOf({ key, blurredKey }: PhotoKeys): PhotoFiles<string> {
  return { full: `${key}.webp`, thumb: `${key}.thumb.webp`, blurred: `${blurredKey}.webp` };
}

export function originalFilename({ key, originalKey }: PhotoKeys): string {
  return `${originalKey ?? key}.webp`;
}

export const removePhotoFiles: Job<PhotoKeys & { site: number }> = {
  name: 'remove-photo-files',
  retries: 14,
  async run({ storage }, { site, ...keys }) {
    const filenames = filenamesOf(keys);
    for (const size of SIZES) await storage.remove(photoStorageKey(site, filenames[size]));
    await storage.remove(photoStorageKey(site, originalFilename(keys)));
  },
};

/** Stores all of a photo's files, or none. */
export async function storePhotoFiles(ctx: SiteServices, keys: PhotoKeys, contents: Upload): Promise<void> {
  const filenames = filenamesOf(keys);
  try {
    for (const size of SIZES) {
      await ctx.storage.put(photoStorageKey(ctx.site.id, filenames[size]), contents[size]);
    }
    if (contents.original) {
      await ctx.storage.put(photoStorageKey(ctx.site.id, originalFilename(keys)), contents.original);
    }
  } catch (error) {
    await removePhotoFiles.run(ctx, { ...keys, site: ctx.site.id });
    throw error;
  }
}
