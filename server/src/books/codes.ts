import type { TypedCodeTerms } from '@kindling/shared/contract';
import { and, eq } from 'drizzle-orm';
import { only, takeTurn } from '../base/database';
import { notFound, requireSound, StaffRefusal } from '../base/refusal';
import { discountCodes, type DiscountCodeRow } from '../discounts/tables';
import type { OfficeContext } from '../office/access';
import { nextVersion } from '../office/versions';
import { orders } from '../payments/tables';
import { termsOf } from './code-list';
import { describeTerms, readCode, readTerms, type Terms } from './code-terms';
import { endOf } from './days';

export const STAYS_WITH_MEMBER = 'cannot change on a code that a member got for staying.';

/** All changes to a site's codes take turns, so that an import does what it has just planned. */
export function lockCodes({ db, site }: OfficeContext): Promise<void> {
  return takeTurn(db, `codes ${site.id}`);
}

export async function codeNamed(
  { db, site }: OfficeContext,
  code: string,
): Promise<DiscountCodeRow | undefined> {
  const [row] = await db
    .select()
    .from(discountCodes)
    .where(and(eq(discountCodes.siteId, site.id), eq(discountCodes.code, code)));
  return row;
}

async function lockedCode(tx: OfficeContext, id: number): Promise<DiscountCodeRow> {
  await lockCodes(tx);
  const [row] = await tx.db
    .select()
    .from(discountCodes)
    .where(and(eq(discountCodes.siteId, tx.site.id), eq(discountCodes.id, id)));
  if (!row) throw notFound();
  return row;
}

/** Adds a code, or changes the stored one. Gives its id. */
export async function storeCode(
  tx: OfficeContext,
  code: string,
  terms: Terms,
  stored?: DiscountCodeRow,
): Promise<number> {
  const { expires, user_id: accountId, paymentmethods: paymentMethods, ...plain } = terms;
  const sameDay = stored && termsOf(tx, stored).expires === expires;
  const values = {
    ...plain,
    accountId,
    paymentMethods,
    expiresAt: sameDay ? stored.expiresAt : endOf(tx.site, expires),
  };
  if (stored) {
    await tx.db
      .update(discountCodes)
      .set({ ...values, version: stored.version + 1 })
      .where(eq(discountCodes.id, stored.id));
    return stored.id;
  }
  const draft = { ...values, siteId: tx.site.id, code, createdAt: tx.clock.now() };
  return only(await tx.db.insert(discountCodes).values(draft).returning()).id;
}

function refuse(faults: [string, string | undefined][]): never {
  requireSound(Object.fromEntries(faults.map(([name, fault]) => [name, fault && `This ${fault}`])));
  throw new Error('A code was refused without a fault.');
}

export async function addCode(tx: OfficeContext, typed: TypedCodeTerms & { code: string }): Promise<number> {
  await lockCodes(tx);
  const { value: code, fault } = readCode(typed.code);
  const { terms, faults } = await readTerms(tx, typed);
  const taken = code && (await codeNamed(tx, code));
  if (!code || !terms || taken) refuse([...faults, ['code', taken ? 'code exists already.' : fault]]);
  tx.audit.details = describeTerms(code, terms);
  return storeCode(tx, code, terms);
}

/** The code's own text never changes, since orders name it. */
export async function changeCode(
  tx: OfficeContext,
  id: number,
  typed: TypedCodeTerms & { version: number },
): Promise<void> {
  const stored = await lockedCode(tx, id);
  nextVersion(stored, typed);
  const { terms, faults } = await readTerms(tx, typed, termsOf(tx, stored));
  if (!terms) refuse(faults);
  if (stored.occasion && terms.user_id !== stored.accountId) refuse([['user_id', STAYS_WITH_MEMBER]]);
  tx.audit.details = describeTerms(stored.code, terms);
  await storeCode(tx, stored.code, terms, stored);
}

export async function deleteCode(tx: OfficeContext, id: number): Promise<void> {
  const { code, occasion } = await lockedCode(tx, id);
  const ordered = await tx.db.$count(orders, and(eq(orders.siteId, tx.site.id), eq(orders.code, code)));
  if (ordered > 0 || occasion) {
    const cause = occasion ? 'A member got this code for staying' : 'This code is on an order';
    throw new StaffRefusal(409, 'code_in_use', `${cause}, so it cannot be deleted. Disable it instead.`);
  }
  await tx.db.delete(discountCodes).where(eq(discountCodes.id, id));
  tx.audit.details = code;
}
