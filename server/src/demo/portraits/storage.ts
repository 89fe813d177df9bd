import { eq, or } from 'drizzle-orm';
import sharp from 'sharp';
import type { Services } from '../../base/services';
import type { Storage } from '../../base/storage';
import { profiles } from '../../members/tables';
import { convertPhoto } from '../../photos/convert';
import { filenamesOf, photoStorageKey, type PhotoFiles } from '../../photos/files';
import { photos } from '../../photos/tables';
import { demoPortraits } from '../tables';
import { drawPortrait } from './draw';
import type { Portrait } from './portrait';

type Size = keyof PhotoFiles<unknown>;

const WIDTHS: PhotoFiles<number> = { full: 900, thumb: 480, blurred: 48 };
const PHOTO_STEM = /\/photos\/([\w-]+)\.[\w.]+$/;

/** Draws only the size that is asked for: a page of cards needs nothing but thumbnails. */
async function render(portrait: Portrait, size: Size): Promise<Buffer> {
  const picture = await sharp(Buffer.from(drawPortrait(portrait)))
    .resize(WIDTHS[size])
    .removeAlpha()
    .webp()
    .toBuffer();
  return size === 'blurred' ? (await convertPhoto(picture)).blurred : picture;
}

/** Gives nothing unless the key names a file of a seeded photo that still exists. */
async function drawFile({ db, storage }: Services, key: string): Promise<Buffer | undefined> {
  const stem = PHOTO_STEM.exec(key)?.[1];
  if (!stem) return undefined;
  const [seeded] = await db
    .select({ photo: photos, siteId: profiles.siteId, portrait: demoPortraits.portrait })
    .from(photos)
    .innerJoin(demoPortraits, eq(demoPortraits.photoId, photos.id))
    .innerJoin(profiles, eq(profiles.id, photos.profileId))
    .where(or(eq(photos.key, stem), eq(photos.blurredKey, stem)));
  if (!seeded) return undefined;

  const filenames = filenamesOf(seeded.photo);
  const sizes = Object.keys(filenames) as Size[];
  const size = sizes.find((candidate) => photoStorageKey(seeded.siteId, filenames[candidate]) === key);
  if (!size) return undefined;

  const content = await render(seeded.portrait, size);
  await storage.put(key, content);
  // If the photo was deleted meanwhile, its files may have been removed before this one was there.
  if ((await db.$count(photos, eq(photos.id, seeded.photo.id))) === 0) await storage.remove(key);
  return content;
}

/** A file store that draws the seeded photos' files when they are first asked for. */
export function drawingStorage(services: Services): Storage {
  const { storage } = services;
  const underWay = new Map<string, Promise<Buffer | undefined>>();
  const read = async (key: string, db = services.db): Promise<Buffer | undefined> =>
    (await storage.get(key)) ?? drawFile({ ...services, db }, key);

  return {
    ...storage,
    get(key, db) {
      if (!PHOTO_STEM.test(key)) return storage.get(key);
      // A reading that is under way may be waiting for this very transaction.
      if (db) return read(key, db);
      const reading = underWay.get(key) ?? read(key).finally(() => underWay.delete(key));
      underWay.set(key, reading);
      return reading;
    },
  };
}
