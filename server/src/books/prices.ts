import { crc32 } from 'node:zlib';
import type { ParsedInputOf, PriceList } from '@kindling/shared/contract';
import { readAmount } from '@kindling/shared/rules';
import { and, eq } from 'drizzle-orm';
import { takeTurn } from '../base/database';
import { notFound, requireSound, StaffRefusal } from '../base/refusal';
import type { OfficeContext } from '../office/access';
import { nextVersion } from '../office/versions';
import { DEFAULT_BUNDLES, DEFAULT_CURRENCY, saveBundles } from '../payments/bundles';
import { bundles } from '../payments/tables';
import { inFigures } from './money';

type Edit = ParsedInputOf<'PUT /api/admin/sites/{site}/prices/{country}'>['body'];
type Draft = PriceList['bundles'][number];

const MOST_BUNDLES = 8;
const MOST_CREDITS = 100_000;
/** In minor units. Even 99% off leaves something to pay. */
const LOWEST_PRICE = 100;

/** A list has no row of its own to count changes on, so its version is a checksum of what it holds. */
function listOf(
  country: string | null,
  currency: string,
  sold: readonly (Omit<Draft, 'popular'> & Partial<Draft>)[],
): PriceList {
  const drafts = sold.map(({ credits, amount, popular = false }) => ({ credits, amount, popular }));
  return { country, currency, bundles: drafts, version: crc32(JSON.stringify([currency, drafts])) };
}

/** The default list comes first. */
export async function listPrices({ db, site }: OfficeContext): Promise<PriceList[]> {
  const onSale = await db
    .select()
    .from(bundles)
    .where(and(eq(bundles.siteId, site.id), eq(bundles.retired, false)))
    .orderBy(bundles.country, bundles.credits);
  return [...new Set([null, ...onSale.map(({ country }) => country)])].map((country) => {
    const own = onSale.filter((bundle) => bundle.country === country);
    return listOf(country, own[0]?.currency ?? DEFAULT_CURRENCY, own[0] ? own : DEFAULT_BUNDLES);
  });
}

function readBundles({ bundles: typed, currency }: Edit, faults: Record<string, string>): Draft[] {
  const sizes = typed.map(({ credits }) => (/^\s*\d+\s*$/.test(credits) ? Number(credits) : 0));
  return typed.map(({ price, popular }, index) => {
    const credits = sizes[index] ?? 0;
    const { value: amount = 0, fault } = readAmount(price, currency);
    if (sizes.indexOf(credits) < index) faults[`credits.${index}`] = 'Another bundle has as many.';
    if (credits < 1 || credits > MOST_CREDITS) faults[`credits.${index}`] = `Give 1 to ${MOST_CREDITS}.`;
    if (amount < LOWEST_PRICE) faults[`price.${index}`] = fault ? `This ${fault}` : 'Give 1.00 or more.';
    return { credits, amount, popular };
  });
}

function faultOfList(drafts: Draft[]): string | undefined {
  if (drafts.length === 0 || drafts.length > MOST_BUNDLES) return `Give 1 to ${MOST_BUNDLES} bundles.`;
  if (drafts.filter(({ popular }) => popular).length > 1) return 'Mark one bundle as popular, at most.';
  const larger = drafts.find((one) =>
    drafts.some((other) => other.credits < one.credits && other.amount >= one.amount),
  );
  return larger && `${larger.credits} credits must cost more than each smaller bundle.`;
}

export async function savePriceList(tx: OfficeContext, country: string | null, edit: Edit): Promise<void> {
  await takeTurn(tx.db, `bundles ${tx.site.id}`);
  const stored = (await listPrices(tx)).find((list) => list.country === country);
  nextVersion(stored ?? { version: 0 }, edit);
  if (country && !stored && !tx.site.settings.countries.includes(country)) {
    throw new StaffRefusal(422, 'country_not_served', `${country} is not one of this site's countries.`);
  }

  const faults: Record<string, string> = {};
  const drafts = readBundles(edit, faults);
  requireSound({
    ...faults,
    currency: !country && edit.currency !== DEFAULT_CURRENCY && 'The default prices are in euros.',
    bundles: Object.keys(faults).length === 0 && faultOfList(drafts),
  });
  await saveBundles(tx, country, edit.currency, drafts);
  const prices = drafts.map(({ credits, amount }) => `${credits} for ${inFigures(amount, edit.currency)}`);
  tx.audit.details = `${country ?? 'Default'}: ${prices.join(', ')}.`;
}

export async function removePriceList(tx: OfficeContext, country: string): Promise<void> {
  if (!(await listPrices(tx)).some((list) => list.country === country)) throw notFound();
  await saveBundles(tx, country, DEFAULT_CURRENCY, []);
  tx.audit.details = country;
}
