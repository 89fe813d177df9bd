import { landerContent, type LanderContent } from '@kindling/shared/contract';
import { and, eq } from 'drizzle-orm';
import { only } from '../../base/database';
import { notFound, requireSound, StaffRefusal } from '../../base/refusal';
import type { OfficeContext } from '../../office/access';
import { nextVersion } from '../../office/versions';
import { landerPublications, landers, type LanderRow } from '../tables';
import { readContent } from './content';
import { templateNamed, type Templates } from './templates';

export const SLUG_RULE = 'Use up to 60 letters (a to z), digits and dashes, such as summer-2027.';

export function readSlug(typed: unknown): string | undefined {
  const slug = typeof typed === 'string' ? typed.trim().toLowerCase().replace(/\s+/g, '-') : '';
  return /^[a-z0-9][\w-]{0,59}$/.test(slug) ? slug : undefined;
}

export async function requireLander(ctx: OfficeContext, id: number): Promise<LanderRow> {
  const [row] = await ctx.db
    .select()
    .from(landers)
    .where(and(eq(landers.siteId, ctx.site.id), eq(landers.id, id)));
  if (!row) throw notFound();
  return row;
}

export async function lockLander(tx: OfficeContext, id: number): Promise<LanderRow> {
  const [row] = await tx.db
    .select()
    .from(landers)
    .where(and(eq(landers.siteId, tx.site.id), eq(landers.id, id)))
    .for('update');
  if (!row) throw notFound();
  tx.audit.details = `${row.template}/${row.slug}`;
  return row;
}

/** Every change goes through here, so that an editor who has not seen it is refused. */
export async function changeLander(
  tx: OfficeContext,
  row: LanderRow,
  edited: { version: number },
  changes: Partial<Pick<LanderRow, 'draft' | 'editor'>> = {},
): Promise<LanderRow> {
  const values = { ...changes, version: nextVersion(row, edited) };
  return only(await tx.db.update(landers).set(values).where(eq(landers.id, row.id)).returning());
}

export async function soundContent(
  tx: OfficeContext,
  templates: Templates,
  row: LanderRow,
  given: Record<string, unknown>,
): Promise<LanderContent> {
  const { content, faults } = await readContent(tx, templateNamed(templates, row.template), given);
  requireSound(faults);
  return content;
}

/** Nothing if the address is taken. */
export async function insertLander(
  tx: OfficeContext,
  values: Pick<LanderRow, 'template' | 'slug' | 'draft' | 'editor'>,
): Promise<LanderRow | undefined> {
  const [row] = await tx.db
    .insert(landers)
    .values({ ...values, siteId: tx.site.id, createdAt: tx.clock.now() })
    .onConflictDoNothing()
    .returning();
  return row;
}

export async function createLander(
  tx: OfficeContext,
  templates: Templates,
  wish: { template: string; slug: string; copy_of?: number | undefined },
): Promise<LanderRow> {
  const template = templateNamed(templates, wish.template);
  const slug = readSlug(wish.slug) ?? '';
  requireSound({ slug: !slug && SLUG_RULE });
  const source = wish.copy_of ? (await requireLander(tx, wish.copy_of)).draft : landerContent.parse({});

  // A copy may be on another template, and takes along what fits there.
  const { content } = await readContent(tx, template, {
    ...source,
    pictures: source.pictures.slice(0, template.pictures),
    video: template.video ? source.video : null,
  });
  const row = await insertLander(tx, {
    template: template.name,
    slug,
    draft: content,
    editor: wish.copy_of ? tx.actor.name : null,
  });
  if (!row)
    throw new StaffRefusal(409, 'address_taken', 'That address is taken.', {
      slug: 'This template has a lander of that name already.',
    });
  tx.audit.details = `${row.template}/${slug}`;
  return row;
}

export async function deleteLander(tx: OfficeContext, id: number): Promise<void> {
  await lockLander(tx, id);
  if ((await tx.db.$count(landerPublications, eq(landerPublications.landerId, id))) > 0)
    throw new StaffRefusal(
      409,
      'was_published',
      'A published lander stays, for its figures. Take it offline.',
    );
  await tx.db.delete(landers).where(eq(landers.id, id));
}
