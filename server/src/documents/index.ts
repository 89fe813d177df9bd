import { matchRoute, redirectFor, SHELL } from '@kindling/shared/manifest';
import { notFound } from '../base/refusal';
import { randomToken } from '../base/tokens';
import { countDocument } from '../funnel/counting';
import { siteContext, type SiteContext } from '../http/context';
import type { Domain } from '../http/domain';
import { writeInstallTags } from '../installing/web-manifest';
import { openOffice } from '../office/visit';
import { previewedBy } from '../releases/preview';
import { selectReleases } from '../releases/selection';
import { greetVisitor } from '../releases/visitors';
import { presentBoot } from './boot';
import { writeDocument } from './document';
import { fetchFirstData } from './first-data';
import { drawIcon } from './icon';
import { landerSubject, writeDraftRibbons } from './lander';
import { aboutFeaturedMember } from './member-subject';
import { sendPage } from './policy';
import { Prerenderer } from './prerender';
import { ReleaseTexts } from './release-texts';
import { writeRibbons } from './ribbons';
import { SHARE_IMAGE, shareImageOf } from './share-image';
import { FAILED_SHELL_COOKIE, writeShellGuard } from './shell-guard';
import { subjectOf, writeSubject } from './subject';
import { sourcesOf, themeStyles } from './theme';

export const documentsDomain: Domain = {
  name: 'documents',
  routes({ app }) {
    const texts = new ReleaseTexts(app.services.storage);
    const prerenderer = new Prerenderer(texts, app.services);
    app.addHook('onClose', () => prerenderer.close());

    app.get('/icon.svg', async (request, reply) => {
      const icon = await drawIcon(await siteContext(request));
      return reply.type('image/svg+xml').header('cache-control', 'max-age=3600').send(icon.markup);
    });

    app.get(SHARE_IMAGE.path, async (request, reply) => {
      const image = await shareImageOf(await siteContext(request));
      return reply.type('image/png').header('cache-control', 'max-age=3600').send(image);
    });

    app.get('/*', async (request, reply) => {
      const asked = await siteContext(request);
      const [, pathname = '/', search = ''] = /^([^?]*)(.*)$/.exec(request.url) ?? [];
      if (pathname.startsWith('/api/')) throw notFound();

      const registry = await app.registry();
      const selected = selectReleases(registry, {
        site: asked.site.domain,
        visitor: greetVisitor(request, reply, asked.site),
        previews: previewedBy(request, registry),
        failedShell: request.cookies[FAILED_SHELL_COOKIE],
      });
      const releases = selected.map(({ release }) => release);
      const shell = selected.find(({ release }) => release.name === SHELL);
      if (!shell) throw notFound();

      const match = matchRoute(releases, pathname);
      request.pagePattern = match?.route.path;
      const inOffice = match?.route.layout === 'office';
      const office = inOffice ? await openOffice(asked, request, reply) : undefined;
      // The back office is in English, and knows nothing of a member who is logged in on this browser.
      const ctx: SiteContext = inOffice
        ? { ...asked, member: null, visitor: { ...asked.visitor, language: 'en' } }
        : asked;
      const loggedIn = Boolean(office ?? ctx.member);
      const elsewhere = match && redirectFor(releases, match.route, { loggedIn, pathname, search });
      const data = match && !elsewhere ? await fetchFirstData(request, match, search) : {};
      if (match && !selected.some(({ previewed }) => previewed)) {
        await countDocument(ctx, request, { route: match.route, pathname, data });
      }
      if (elsewhere) return reply.redirect(elsewhere);

      const nonce = randomToken();
      const traits = match?.route.traits ?? [];
      const boot = { ...(await presentBoot(ctx, selected, inOffice)), office, data };
      const subject = {
        ...subjectOf(match?.route, pathname, boot),
        ...(await landerSubject(texts, match?.owner, pathname, boot)),
      };
      const page = writeDocument({
        config: ctx.config,
        boot,
        nonce,
        shell: shell.release,
        remote: match?.owner === shell.release ? undefined : match?.owner,
        theme: await themeStyles(ctx, texts, shell.release),
        installTags: writeInstallTags(ctx.site, ctx.visitor.language),
        ribbons: [
          ...(await writeDraftRibbons(ctx, request, pathname)),
          ...writeRibbons(ctx.visitor.language, app.guide, selected),
        ],
        prerendered:
          match && traits.includes('server-rendered')
            ? await prerenderer.render(match.owner, { url: request.url, nonce, boot })
            : undefined,
        guard: writeShellGuard(ctx, shell, nonce),
        subject: writeSubject(ctx.site, aboutFeaturedMember(subject, boot)),
      });
      return sendPage(reply.code(subject.found ? 200 : 404), page, { nonce, sources: sourcesOf(ctx) });
    });
  },
};
