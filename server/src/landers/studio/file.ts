import { isDeepStrictEqual } from 'node:util';
import { LANDER_FILE_FORMAT, type AnswerOf, type EditedLander } from '@kindling/shared/contract';
import { and, eq } from 'drizzle-orm';
import { stringify } from 'yaml';
import { only } from '../../base/database';
import { requireSound, StaffRefusal } from '../../base/refusal';
import type { OfficeContext } from '../../office/access';
import type { Site } from '../../sites/site';
import { landers } from '../tables';
import { CONTENT_FIELDS, readContent, unknownFields } from './content';
import { changeLander, insertLander, readSlug, SLUG_RULE } from './drafts';
import { presentEdited, standingWith } from './presenter';
import { addPublication, MOMENT_RULE, readMoment } from './publishing';
import { templateNamed, type Templates } from './templates';

const FILE_FIELDS = ['format', 'site', 'template', 'slug', 'publish', ...CONTENT_FIELDS];

type Pushed = AnswerOf<'POST /api/admin/sites/{site}/lander-files'>;

/** The draft, with the `publish` that leaves everything as it stands. */
export function writeLanderFile({ domain, settings }: Site, lander: EditedLander): string {
  const { template, slug, draft, versions } = lander;
  const standing = standingWith(versions, draft);
  const scheduled =
    standing?.state === 'scheduled' &&
    new Date(standing.live_from).toLocaleString('sv', { timeZone: settings.time_zone });
  const publish = scheduled || (standing ? 'now' : false);
  return stringify(
    { format: LANDER_FILE_FORMAT, site: domain, template, slug, publish, ...draft },
    { lineWidth: 0 },
  );
}

/** Null keeps it a draft. A date that has passed means now, so that a file stays good after its day. */
async function readPublish(tx: OfficeContext, given: unknown): Promise<Date | null | undefined> {
  if (typeof given !== 'string' && typeof given !== 'boolean') return undefined;
  const typed = String(given).trim();
  if (/^(false|no)$/i.test(typed)) return null;
  const moment = /^(now|true|yes)$/i.test(typed) ? tx.clock.now() : await readMoment(tx, typed);
  return moment && moment < tx.clock.now() ? tx.clock.now() : moment;
}

function isPublished({ versions, draft }: EditedLander, from: Date, scheduled: boolean): boolean {
  const same = versions.filter(({ content }) => isDeepStrictEqual(content, draft));
  return same.some(({ state, live_from }) =>
    scheduled ? live_from === from.toISOString() : state === 'live',
  );
}

export async function pushLander(
  tx: OfficeContext,
  templates: Templates,
  { file, force }: { file: Record<string, unknown>; force: boolean },
): Promise<Pushed> {
  const missing = (field: string): string | false => (file[field] ?? '') === '' && 'This field is missing.';
  const slug = readSlug(file.slug) ?? '';
  const from = await readPublish(tx, 'publish' in file ? file.publish : 'now');
  const heading = {
    ...unknownFields(Object.keys(file), FILE_FIELDS),
    format:
      String(file.format) !== String(LANDER_FILE_FORMAT) &&
      `${missing('format') || 'This server knows no such format.'} Write format: ${LANDER_FILE_FORMAT}.`,
    template: missing('template'),
    slug: missing('slug') || (!slug && SLUG_RULE),
    publish: from === undefined && `${MOMENT_RULE} Or write now, or false for a draft.`,
  };
  if (heading.format || heading.template) requireSound(heading);
  const template = templateNamed(templates, file.template);
  const { content, faults } = await readContent(
    tx,
    template,
    Object.fromEntries(CONTENT_FIELDS.map((field) => [field, file[field]])),
  );
  requireSound({ ...heading, ...faults });
  tx.audit.details = `${template.name}/${slug}`;

  const made = await insertLander(tx, { template: template.name, slug, draft: content, editor: null });
  const address = and(
    eq(landers.siteId, tx.site.id),
    eq(landers.template, template.name),
    eq(landers.slug, slug),
  );
  const row = only(await tx.db.select().from(landers).where(address).for('update'));
  const before = await presentEdited(tx, row);
  const differs = !isDeepStrictEqual(row.draft, content);
  if (differs && before.changed && row.editor !== null && !force) {
    const message = `${row.editor} has unpublished work on this lander in the studio. --force replaces it.`;
    throw new StaffRefusal(409, 'unpublished_work', message);
  }

  const scheduled = from ? from > tx.clock.now() : false;
  const publishes = from && !isPublished({ ...before, draft: content }, from, scheduled);
  if (!publishes && !differs) return { outcome: made ? 'saved' : 'unchanged', lander: before };
  if (publishes) await addPublication(tx, row.id, content, from);
  const lander = await presentEdited(tx, await changeLander(tx, row, row, { draft: content, editor: null }));
  if (!publishes) return { outcome: 'saved', lander };
  return { outcome: scheduled ? 'scheduled' : 'published', lander };
}
