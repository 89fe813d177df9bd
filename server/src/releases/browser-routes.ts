import { extname } from 'node:path';
import { contentType } from 'mime-types';
import Negotiator from 'negotiator';
import { MINUTE } from '../base/clock';
import { notFound } from '../base/refusal';
import { addressOf } from '../http/address';
import type { Api } from '../http/api';
import { sendRanged } from '../http/ranges';
import { judgeCanary } from './canary';
import { folderOf } from './files';
import { previewedBy } from './preview';
import { saveReport } from './reports';
import { choicesOf } from './selection';
import { knownVisitor } from './visitors';

/** A browser that retries adds a segment such as `~2/`, to get past its caches. */
const ATTEMPT = /^~\d+\//;

const RENDERER_FOLDER = /^releases\/[^/]+\/[^/]+\/server\//i;

export function browserRoutes(api: Api): void {
  const { app } = api;

  // On any host, so that a CDN can pull from the server's own name.
  app.get<{ Params: { name: string; id: string; '*': string } }>(
    '/releases/:name/:id/*',
    async (request, reply) => {
      const path = request.params['*'].replace(ATTEMPT, '');
      const key = `${folderOf(request.params)}/${path}`;
      if (RENDERER_FOLDER.test(key)) throw notFound();

      const { storage } = app.services;
      const compressed = new Negotiator(request).encoding(['br']) && (await storage.get(`${key}.br`));
      const content = compressed || (await storage.get(key));
      if (!content) throw notFound();
      if (compressed) reply.header('content-encoding', 'br');
      reply
        .headers({
          'cache-control': 'public, max-age=31536000, immutable',
          'access-control-allow-origin': '*',
          vary: 'accept-encoding',
        })
        .type(contentType(extname(path)) || 'application/octet-stream');
      return sendRanged(reply, content);
    },
  );

  api.anyone('POST /api/release-reports', {
    limit: { max: 600, window: MINUTE },
    prepare: () => app.registry(),
    async handle(tx, { body: { name, id, error }, prepared: registry, request }) {
      // Only what this visitor was given counts, and nothing from a page that mixes in a preview.
      const visitor = knownVisitor(request);
      const site = tx.site.domain;
      if (!visitor || previewedBy(request, registry).length > 0) return;
      if (!choicesOf(registry, name, { site, visitor }).some((release) => release.id === id)) return;

      await saveReport(tx, { name, id, error, visitor, source: addressOf(request) ?? visitor });
      if (error !== undefined) await judgeCanary(tx, registry, name, id, site);
    },
  });
}
