import { createHash } from 'node:crypto';
import type { Placement } from '@kindling/shared/contract';
import { and, eq, ne, type SQL } from 'drizzle-orm';
import type { SiteServices } from '../http/context';
import { findLive, type LiveLander } from '../landers/live';
import { landers } from '../landers/tables';
import { splitTests, type SplitTestRow } from './tables';

const HASH_RANGE = 2 ** 32;

export function pathOf({ template, slug }: { template: string; slug: string }): string {
  return `/landers/${template}/${slug}`;
}

/** The test that decides what a lander's address shows. */
export function inForceAt(landerId: number): SQL | undefined {
  return and(eq(splitTests.landerId, landerId), ne(splitTests.status, 'stopped'));
}

/** The same for a visitor every time, with nothing stored, and independent between tests. */
export function drawVariant(
  test: Pick<SplitTestRow, 'id' | 'variants'>,
  visitor: string,
): number | undefined {
  const share =
    createHash('sha256').update(`split ${test.id} ${visitor}`).digest().readUInt32BE() / HASH_RANGE;
  let left = share * test.variants.reduce((sum, { weight }) => sum + weight, 0);
  return test.variants.find(({ weight }) => (left -= weight) < 0)?.lander;
}

/** What a visitor gets at a lander's address. In place of a variant that is offline that is the original, outside the test. */
export async function chooseVariant(
  ctx: SiteServices,
  original: LiveLander | undefined,
  visitor: string | undefined,
): Promise<{ shown?: LiveLander; placement?: Placement }> {
  if (!original) return {};
  const lander = pathOf(original);
  const [test] = await ctx.db.select().from(splitTests).where(inForceAt(original.id));
  const id = test?.keptId ?? (test && visitor ? drawVariant(test, visitor) : undefined);
  const shown = id === original.id ? original : id && (await findLive(ctx, eq(landers.id, id)));
  if (!test || !shown) return { shown: original, placement: { lander, variant: '', test: null } };
  return { shown, placement: { lander, variant: pathOf(shown), test: test.keptId ? null : test.id } };
}
