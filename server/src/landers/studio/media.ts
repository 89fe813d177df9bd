import { createHash } from 'node:crypto';
import { LANDER_MEDIA } from '@kindling/shared/rules';
import type { FastifyInstance } from 'fastify';
import { notFound, StaffRefusal } from '../../base/refusal';
import type { Services } from '../../base/services';
import { sendRanged } from '../../http/ranges';
import { convertPhoto } from '../../photos/convert';

const TYPES: Record<string, string> = { webp: 'image/webp', mp4: 'video/mp4', webm: 'video/webm' };

/** HEIC pictures, QuickTime films and sound files start as an MP4 does, but with other brands. */
const MP4 = /^.{4}ftyp(iso[m2-9]|mp4[12]|avc1|M4V|dash|MSNV)/s;
const WEBM = /^.E\xdf\xa3.*webm/s;

/** A file is named after its content, so pushing it again changes nothing, and any site can show it. */
async function store(
  { storage }: Services,
  content: Buffer,
  extension: string,
): Promise<{ filename: string }> {
  const filename = `landers/${createHash('sha256').update(content).digest('hex').slice(0, 32)}.${extension}`;
  await storage.put(filename, content);
  return { filename };
}

export async function storePicture(ctx: Services, bytes: Uint8Array): Promise<{ filename: string }> {
  return store(ctx, (await convertPhoto(bytes)).full, 'webp');
}

export async function storeVideo(ctx: Services, bytes: Uint8Array): Promise<{ filename: string }> {
  const video = Buffer.from(bytes);
  const start = video.toString('latin1', 0, 64);
  if (MP4.test(start) && video.includes('moov')) return store(ctx, video, 'mp4');
  if (WEBM.test(start)) return store(ctx, video, 'webm');
  throw new StaffRefusal(415, 'not_a_video', 'This is not an MP4 or WebM video. Export it as MP4 (H.264).');
}

export async function isStored(
  { storage, db }: Services,
  name: unknown,
  kind: 'image' | 'video',
): Promise<boolean> {
  const [filename, extension = ''] = (typeof name === 'string' ? LANDER_MEDIA.exec(name) : null) ?? [];
  if (!filename || !TYPES[extension]?.startsWith(kind)) return false;
  return (await storage.get(filename, db)) !== undefined;
}

export function serveMedia(app: FastifyInstance): void {
  app.get<{ Params: { name: string } }>('/media/landers/:name', async (request, reply) => {
    const [filename, extension = ''] = LANDER_MEDIA.exec(`landers/${request.params.name}`) ?? [];
    const content = filename && (await app.services.storage.get(filename));
    if (!content) throw notFound();
    reply.headers({
      'content-type': TYPES[extension],
      'cache-control': 'public, max-age=31536000, immutable',
    });
    return sendRanged(reply, content);
  });
}
