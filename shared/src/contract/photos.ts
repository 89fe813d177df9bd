import { z } from 'zod';
import { byId, type Calls } from './call';

/** A file's address is the site's `cdn_prefix` and its name. */
export const photo = z.object({ id: z.number(), filename: z.string(), thumb_filename: z.string() });
export type Photo = z.infer<typeof photo>;

/** A photo as another member gets it. A locked one has only a tiny blurred copy under both names. */
export const shownPhoto = photo.extend({ locked: z.boolean() });
export type ShownPhoto = z.infer<typeof shownPhoto>;

export const photoCalls = {
  'GET /api/photos': {
    summary: "The member's own photos, the main one first, and how many they may have",
    response: z.object({ photos: z.array(photo), limit: z.number() }),
  },
  'POST /api/photos': {
    summary: 'Upload a photo; the first becomes the main one',
    file: 'photo',
    response: z.object({ photo }),
  },
  'DELETE /api/photos/{id}': { summary: 'Delete an own photo', params: byId },
} satisfies Calls;
