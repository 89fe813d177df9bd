import { APP_ICONS, OFFLINE_PAGE, SHELL, WORKER_FILE } from '@kindling/shared/manifest';
import { languageOf } from '@kindling/shared/rules';
import type { FastifyRequest } from 'fastify';
import { notFound } from '../base/refusal';
import { randomToken } from '../base/tokens';
import { sendPage } from '../documents/policy';
import { FAILED_SHELL_COOKIE } from '../documents/shell-guard';
import { siteContext, type SiteContext } from '../http/context';
import type { Domain } from '../http/domain';
import { folderOf } from '../releases/files';
import { previewedBy } from '../releases/preview';
import { selectReleases } from '../releases/selection';
import { knownVisitor } from '../releases/visitors';
import { paintIcon, type IconUse } from './icons';
import { writeOfflinePage } from './offline-page';
import { presentWebManifest, WEB_MANIFEST_PATH } from './web-manifest';

/** The manifest and the offline page are fetched without cookies, so their address names the language. */
async function inAskedLanguage(request: FastifyRequest): Promise<SiteContext> {
  const ctx = await siteContext(request);
  const { language } = request.query as { language?: unknown };
  const asked = typeof language === 'string' ? languageOf(language) : undefined;
  return { ...ctx, visitor: { ...ctx.visitor, language: asked ?? ctx.visitor.language } };
}

/** The service worker of the shell that this visitor's pages run. */
async function readWorker(request: FastifyRequest): Promise<Buffer | undefined> {
  const { site, storage } = await siteContext(request);
  const registry = await request.server.registry();
  const shell = selectReleases(registry, {
    site: site.domain,
    visitor: knownVisitor(request) ?? '',
    previews: previewedBy(request, registry),
    failedShell: request.cookies[FAILED_SHELL_COOKIE],
  }).find(({ release }) => release.name === SHELL);
  return shell && storage.get(`${folderOf(shell.release)}/${WORKER_FILE}`);
}

export const installingDomain: Domain = {
  name: 'installing',
  routes({ app }) {
    app.get(WEB_MANIFEST_PATH, async (request, reply) =>
      reply.type('application/manifest+json').send(await presentWebManifest(await inAskedLanguage(request))),
    );

    for (const use of Object.keys(APP_ICONS) as IconUse[]) {
      app.get(APP_ICONS[use], async (request, reply) => {
        const icon = await paintIcon(await siteContext(request), use);
        return reply.type('image/png').header('cache-control', 'max-age=3600').send(icon);
      });
    }

    app.get(OFFLINE_PAGE, async (request, reply) => {
      const nonce = randomToken();
      return sendPage(reply, await writeOfflinePage(await inAskedLanguage(request), nonce), { nonce });
    });

    // Like every answer by default, this one is never stored: each load gets the worker of its own release.
    app.get(`/${WORKER_FILE}`, async (request, reply) => {
      const worker = await readWorker(request);
      if (!worker) throw notFound();
      return reply.type('text/javascript; charset=utf-8').send(worker);
    });
  },
};
