import { matchRoute, redirectFor, SHELL } from '@kindling/shared/manifest';
import { notFound } from '../base/refusal';
import { randomToken } from '../base/tokens';
import { siteContext } from '../http/context';
import type { Domain } from '../http/domain';
import { watchReleases } from '../releases/registry';
import { presentBoot } from './boot';
import { writeDocument } from './document';
import { fetchFirstData } from './first-data';
import { drawIcon } from './icon';
import { sendPage } from './policy';
import { Prerenderer } from './prerender';
import { ReleaseTexts } from './release-texts';
import { demoRibbon } from './ribbons';

export const documentsDomain: Domain = {
  name: 'documents',
  async routes({ app }) {
    const liveReleases = await watchReleases(app.services);
    const texts = new ReleaseTexts(app.services.storage);
    const prerenderer = new Prerenderer(texts, app.services.log);
    app.addHook('onClose', () => prerenderer.close());

    app.get('/icon.svg', async (request, reply) => {
      const { site } = await siteContext(request);
      return reply.type('image/svg+xml').header('cache-control', 'max-age=3600').send(drawIcon(site).markup);
    });

    app.get('/*', async (request, reply) => {
      const ctx = await siteContext(request);
      const [pathname = '/', search = ''] = request.url.split(/(?=\?)/, 2);
      const releases = await liveReleases();
      const shell = releases.find((release) => release.name === SHELL);
      if (pathname.startsWith('/api/') || !shell) throw notFound();

      const match = matchRoute(releases, pathname);
      const elsewhere =
        match && redirectFor(releases, match.route, { loggedIn: ctx.member !== null, pathname, search });
      if (elsewhere) return reply.redirect(elsewhere);

      const nonce = randomToken();
      const traits = match?.route.traits ?? [];
      const boot = {
        ...(await presentBoot(ctx, releases)),
        data: match ? await fetchFirstData(request, match, search) : {},
      };
      const page = writeDocument({
        site: ctx.site,
        boot,
        nonce,
        shell,
        shellStyles: shell.styles ? await texts.read(shell, shell.styles) : '',
        remote: match?.owner === shell ? undefined : match?.owner,
        prerendered:
          match && traits.includes('server-rendered')
            ? await prerenderer.render(match.owner, { url: request.url, nonce, boot })
            : undefined,
        ribbons: app.guide ? [demoRibbon(ctx.visitor.language, app.guide)] : [],
        indexable: traits.includes('indexable'),
      });
      return sendPage(reply.code(match ? 200 : 404), page, {
        nonce,
        sources: [ctx.site.settings.cdn_prefix],
      });
    });
  },
};
