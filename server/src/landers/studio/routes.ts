import { onSiteById, type AnswerOf } from '@kindling/shared/contract';
import { LANGUAGES } from '@kindling/shared/rules';
import { ReleaseTexts } from '../../documents/release-texts';
import type { Api } from '../../http/api';
import type { OfficeContext } from '../../office/access';
import { officeFile } from '../../office/files';
import { pageOf } from '../../office/in-memory';
import { draftLink } from '../draft-links';
import { changeLander, createLander, deleteLander, lockLander, requireLander, soundContent } from './drafts';
import { pushLander, writeLanderFile } from './file';
import { serveMedia, storePicture, storeVideo } from './media';
import { listLanders, presentEdited } from './presenter';
import { cancelPublication, publishLander, restoreVersion, takeOffline } from './publishing';
import { defaultTexts, liveLandersRelease, templateNamed, type Templates } from './templates';

const MARKETING = ['marketing'] as const;
const SITE = '/api/admin/sites/{site}';
const LANDER = `${SITE}/landers/{id}`;

export function studioRoutes(api: Api): void {
  const { app } = api;
  const texts = new ReleaseTexts(app.services.storage);

  /** Read before the transaction, since the registry may have to ask the database. */
  async function prepare({ site }: OfficeContext): Promise<Templates> {
    return liveLandersRelease(await app.registry(), site).manifest.templates ?? [];
  }

  api.office(`GET ${SITE}/landers`, MARKETING, async (ctx, { query }) => {
    const all = (await listLanders(ctx)).filter(({ state }) => state === (query.state ?? state));
    return pageOf(all, query, ({ address }) => [address]);
  });
  api.office(`POST ${SITE}/landers`, MARKETING, {
    prepare,
    handle: async (tx, { body, prepared }) => presentEdited(tx, await createLander(tx, prepared, body)),
  });
  api.office(`GET ${LANDER}`, MARKETING, async (ctx, { params }) =>
    presentEdited(ctx, await requireLander(ctx, params.id)),
  );
  api.office(`PUT ${LANDER}`, MARKETING, {
    prepare,
    async handle(tx, { params, body, prepared }) {
      const row = await lockLander(tx, params.id);
      const draft = await soundContent(tx, prepared, row, body.content);
      return presentEdited(tx, await changeLander(tx, row, body, { draft, editor: tx.actor.name }));
    },
  });
  api.office(`DELETE ${LANDER}`, MARKETING, (tx, { params }) => deleteLander(tx, params.id));

  api.office(`POST ${LANDER}/publications`, MARKETING, {
    prepare,
    handle: async (tx, { params, body, prepared }) =>
      presentEdited(tx, await publishLander(tx, prepared, params.id, body)),
  });
  api.office(`DELETE ${LANDER}/publications/{publication}`, MARKETING, async (tx, { params }) =>
    presentEdited(tx, await cancelPublication(tx, params.id, params.publication)),
  );
  api.office(`POST ${LANDER}/publications/{publication}/restore`, MARKETING, {
    prepare,
    handle: async (tx, { params, body, prepared }) =>
      presentEdited(tx, await restoreVersion(tx, prepared, params, body)),
  });
  api.office(`POST ${LANDER}/offline`, MARKETING, async (tx, { params, body }) =>
    presentEdited(tx, await takeOffline(tx, params.id, body)),
  );
  api.office(`POST ${LANDER}/draft-links`, MARKETING, {
    secret: true,
    handle: async (tx, { params }) => draftLink(tx, app.signer, await lockLander(tx, params.id)),
  });

  api.office(`GET ${SITE}/lander-defaults/{template}`, MARKETING, async ({ site }, { params }) => {
    const release = liveLandersRelease(await app.registry(), site);
    const template = templateNamed(release.manifest.templates ?? [], params.template);
    const all = LANGUAGES.map(async (language) => [
      language,
      await defaultTexts(texts, release, template, { language, site: site.settings.name }),
    ]);
    return Object.fromEntries(
      await Promise.all(all),
    ) as AnswerOf<`GET ${typeof SITE}/lander-defaults/{template}`>;
  });

  api.office(`POST ${SITE}/lander-pictures`, MARKETING, {
    prepare: (ctx, { file }) => storePicture(ctx, file),
    handle: (_tx, { prepared }) => Promise.resolve(prepared),
  });
  api.office(`POST ${SITE}/lander-videos`, MARKETING, {
    prepare: (ctx, { file }) => storeVideo(ctx, file),
    handle: (_tx, { prepared }) => Promise.resolve(prepared),
  });
  serveMedia(app);

  api.office(`POST ${SITE}/lander-files`, MARKETING, {
    prepare,
    handle: (tx, { body, prepared }) => pushLander(tx, prepared, body),
  });
  officeFile(api, {
    path: `${LANDER}/file`,
    summary: 'Export a lander',
    params: onSiteById,
    permit: MARKETING,
    async read(ctx, { id }) {
      const lander = await presentEdited(ctx, await requireLander(ctx, id));
      return {
        type: 'application/yaml; charset=utf-8',
        content: writeLanderFile(ctx.site, lander),
        headers: { 'content-disposition': `attachment; filename="${lander.template}-${lander.slug}.yaml"` },
      };
    },
  });
}
