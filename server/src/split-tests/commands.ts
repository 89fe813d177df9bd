import type { SplitTestDraft } from '@kindling/shared/contract';
import { and, eq } from 'drizzle-orm';
import { takeTurn } from '../base/database';
import { notFound, requireSound, StaffRefusal } from '../base/refusal';
import type { OfficeContext } from '../office/access';
import { inForceAt } from './choice';
import { liveLanders } from './results';
import { splitTests } from './tables';

const MAX_WEIGHT = 100;

/** An address has one test in force. A variant that was kept gives way, and a running test does not. */
async function clearAddress({ db }: OfficeContext, landerId: number, forTest?: number): Promise<void> {
  await takeTurn(db, `split test ${landerId}`);
  const [other] = await db.select().from(splitTests).where(inForceAt(landerId));
  if (!other || other.id === forTest) return;
  if (other.status === 'running') {
    throw new StaffRefusal(409, 'test_running', `“${other.name}” is running at this address. Stop it first.`);
  }
  await db.update(splitTests).set({ status: 'stopped', keptId: null }).where(eq(splitTests.id, other.id));
}

export async function startTest(
  tx: OfficeContext,
  { name, goal, variants: asked }: SplitTestDraft,
): Promise<void> {
  const live = await liveLanders(tx);
  const variants = asked.map((one) => ({
    ...one,
    address: live.find(({ id }) => id === one.lander)?.address ?? '',
  }));
  const [original, challenger] = variants;
  if (!original || !challenger)
    throw new StaffRefusal(422, 'too_few_variants', 'A test needs two landers or more.');

  const checks: Record<string, string | false> = { name: !name && 'Give the test a name.' };
  for (const [index, { lander, address, weight }] of variants.entries()) {
    const repeated = variants.findIndex((other) => other.lander === lander) < index;
    checks[`variants.${index}.lander`] = address
      ? repeated && 'This lander is in the test already.'
      : 'Choose a published lander.';
    checks[`variants.${index}.weight`] =
      !(Number.isInteger(weight) && weight >= 1 && weight <= MAX_WEIGHT) &&
      `A whole number from 1 to ${MAX_WEIGHT}.`;
  }
  requireSound(checks);

  await clearAddress(tx, original.lander);
  await tx.db.insert(splitTests).values({
    siteId: tx.site.id,
    landerId: original.lander,
    name,
    goal,
    variants,
    status: 'running',
    startedAt: tx.clock.now(),
  });
  tx.audit.details = `“${name}” at ${original.address}.`;
}

/** Ends a test, or changes what its address shows after the end. */
export async function endTest(tx: OfficeContext, id: number, keep: number | null): Promise<void> {
  const own = and(eq(splitTests.id, id), eq(splitTests.siteId, tx.site.id));
  const [test] = await tx.db.select().from(splitTests).where(own);
  if (!test) throw notFound();

  const kept = (await liveLanders(tx)).find((lander) => lander.id === keep);
  if (keep !== null) {
    if (!kept || !test.variants.some(({ lander }) => lander === keep)) {
      throw new StaffRefusal(422, 'not_a_variant', 'Only a published variant of this test can be kept.');
    }
    await clearAddress(tx, test.landerId, id);
  }
  await tx.db
    .update(splitTests)
    .set({ status: kept ? 'kept' : 'stopped', keptId: keep, endedAt: test.endedAt ?? tx.clock.now() })
    .where(own);
  tx.audit.details = `“${test.name}”, keeping ${kept?.address ?? 'the original'}.`;
}
