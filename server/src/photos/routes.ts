import { HOUR } from '../base/clock';
import { notFound } from '../base/refusal';
import type { Api } from '../http/api';
import { addPhoto, albumOf, deletePhoto, orderPhotos, ownPhoto, photoLimit } from './album';
import { convertUpload } from './convert';
import { prepareCrop, saveCrop } from './crop';
import { originalFilename, photoStorageKey } from './files';
import { presentPhoto } from './presenter';

export function photoRoutes(api: Api): void {
  api.member('GET /api/photos', async ({ db, member }) => {
    const album = await albumOf(db, member.id);
    return {
      photos: album.map(presentPhoto),
      limit: photoLimit(member),
      withheld: album.filter(({ withheld }) => withheld).map(({ id }) => id),
    };
  });

  api.member('POST /api/photos', {
    limit: { max: 100, window: HOUR },
    prepare: (_ctx, { file }) => convertUpload(file),
    handle: async (tx, { prepared }) => ({ photo: presentPhoto(await addPhoto(tx, prepared)) }),
  });

  api.member('PUT /api/photos/order', (tx, { body }) => orderPhotos(tx, body.ids));

  api.member('GET /api/photos/{id}/crop', async (ctx, { params }) => {
    const photo = await ownPhoto(ctx, params.id);
    return { filename: originalFilename(photo), crop: photo.crop };
  });

  api.member('PUT /api/photos/{id}/crop', {
    limit: { max: 100, window: HOUR },
    prepare: (ctx, { params, body }) => prepareCrop(ctx, params.id, body.crop),
    handle: async (tx, { params, body, prepared }) => ({
      photo: presentPhoto(await saveCrop(tx, params.id, body.crop, prepared)),
    }),
  });

  api.member('DELETE /api/photos/{id}', (tx, { params }) => deletePhoto(tx, params.id));

  // Knowing a file's random name is the permission to see it, so serving one takes no query.
  const { app } = api;
  app.get<{ Params: { filename: string } }>('/media/:filename', async (request, reply) => {
    const site = await app.findSite(request.hostname);
    const content =
      site && (await app.services.storage.get(photoStorageKey(site.id, request.params.filename)));
    if (!content) throw notFound();
    return reply
      .type('image/webp')
      .header('cache-control', 'public, max-age=31536000, immutable')
      .send(content);
  });
}
