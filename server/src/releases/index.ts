import { contentType } from 'mime-types';
import Negotiator from 'negotiator';
import { extname } from 'node:path';
import { notFound } from '../base/refusal';
import type { Domain } from '../http/domain';
import { folderOf } from './files';

/** A browser that retries adds a segment such as `~2/`, to get past its caches. */
const ATTEMPT = /^~\d+\//;

export const releasesDomain: Domain = {
  name: 'releases',
  routes({ app }) {
    app.get<{ Params: { name: string; id: string; '*': string } }>(
      '/releases/:name/:id/*',
      async (request, reply) => {
        const { storage } = app.services;
        const path = request.params['*'].replace(ATTEMPT, '');
        if (path.startsWith('server/')) throw notFound();

        const key = `${folderOf(request.params)}/${path}`;
        const compressed = new Negotiator(request).encoding(['br']) && (await storage.get(`${key}.br`));
        const content = compressed || (await storage.get(key));
        if (!content) throw notFound();
        if (compressed) reply.header('content-encoding', 'br');
        return reply
          .headers({
            'cache-control': 'public, max-age=31536000, immutable',
            'access-control-allow-origin': '*',
            vary: 'accept-encoding',
          })
          .type(contentType(extname(path)) || 'application/octet-stream')
          .send(content);
      },
    );
  },
};
