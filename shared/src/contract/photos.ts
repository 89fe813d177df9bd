import { z } from 'zod';
import { byId, type Calls } from './call';

/** A file's address is the site's `cdn_prefix` and its name. */
export const photo = z.object({
  id: z.number(),
  filename: z.string(),
  thumb_filename: z.string(),
  review: z.enum(['waiting', 'removed']).optional().describe('Why only its owner gets it.'),
});
export type Photo = z.infer<typeof photo>;

/** A photo as another member gets it. A locked one has only a tiny blurred copy under both names. */
export const shownPhoto = photo.extend({ locked: z.boolean() });
export type ShownPhoto = z.infer<typeof shownPhoto>;

const percentage = z.number().min(0).max(100);

/** A part of a picture, in percentages of its width and height. */
const crop = z.object({ x: percentage, y: percentage, width: percentage.gt(0), height: percentage.gt(0) });
export type Crop = z.infer<typeof crop>;

export const photoCalls = {
  'GET /api/photos': {
    summary: "The member's own photos, the main one first, and how many they may have",
    response: z.object({
      photos: z.array(photo),
      limit: z.number(),
      withheld: z
        .array(z.number())
        .describe('The ids of those that are hidden until staff have decided on a report.'),
    }),
  },
  'POST /api/photos': {
    summary: 'Upload a photo; the first becomes the main one',
    file: 'photo',
    response: z.object({ photo }),
  },
  'PUT /api/photos/order': {
    summary: 'Put these own photos first, in this order; the first becomes the main one',
    body: z.object({ ids: z.array(z.number().int()).max(100) }),
  },
  'GET /api/photos/{id}/crop': {
    summary: 'The uncropped file of an own photo, and the part of it that others see',
    params: byId,
    response: z.object({ filename: z.string(), crop: crop.nullable() }),
  },
  'PUT /api/photos/{id}/crop': {
    summary: 'Show only a part of an own photo, or with null all of it again',
    params: byId,
    body: z.object({ crop: crop.nullable() }),
    response: z.object({ photo }),
  },
  'DELETE /api/photos/{id}': { summary: 'Delete an own photo', params: byId },
} satisfies Calls;
