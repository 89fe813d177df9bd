import type { ManagedCode, TypedCodeTerms } from '@kindling/shared/contract';
import { readAmount, TIME_BONUS, WELCOME_OFFER, type Reading } from '@kindling/shared/rules';
import { and, eq, ne } from 'drizzle-orm';
import { z } from 'zod';
import { accounts } from '../accounts/tables';
import { profiles } from '../members/tables';
import type { OfficeContext } from '../office/access';
import { keyOf } from '../office/spreadsheet';
import { todayOn } from '../sites/site';
import { inFigures } from './money';

export type Terms = Pick<ManagedCode, keyof TypedCodeTerms>;

const BUILT_IN: string[] = [TIME_BONUS.code, WELCOME_OFFER.code];
const COUNTRY_NAMES = new Intl.DisplayNames('en', { type: 'region' });

export function readCode(typed: string): Reading<string> {
  const value = typed.normalize('NFC').trim().toUpperCase();
  if (BUILT_IN.includes(value)) return { fault: 'is an offer that every new member gets already.' };
  if (/^\d([.,]\d+)?E\+\d+$/.test(value))
    return { fault: 'was shortened by a spreadsheet. Format its column as text.' };
  if (/^[\p{L}\p{N}][\p{L}\p{N}_-]{2,39}$/u.test(value)) return { value };
  return { fault: 'must be 3 to 40 letters, digits, dashes or underscores.' };
}

/** Not 100, since no provider takes a payment of nothing. */
function readPercentage(typed: string): Reading<number> {
  const value = Number(/^(\d+)(?:[.,]0{1,2})? ?%?$/.exec(typed.trim())?.[1]);
  return value >= 1 && value <= 99
    ? { value }
    : { fault: 'must be a whole number from 1 to 99, such as 25.' };
}

function readExpiry(ctx: OfficeContext, value: string, kept: Terms | undefined): Reading<string> {
  if (!z.iso.date().safeParse(value).success) return { fault: 'must be a date.' };
  if (value >= '3000') return { fault: 'must be before the year 3000.' };
  return value >= todayOn(ctx) || value === kept?.expires ? { value } : { fault: 'is in the past.' };
}

function readCountry(
  { site }: OfficeContext,
  typed: string,
  kept: Terms | undefined,
): Reading<string | null> {
  const key = keyOf(typed);
  if (['', 'any', 'all'].includes(key)) return { value: null };
  const { countries } = site.settings;
  const value = [...countries, ...(kept?.country ? [kept.country] : [])].find((code) =>
    [code, COUNTRY_NAMES.of(code) ?? code].map(keyOf).includes(key),
  );
  return value ? { value } : { fault: `is not one of this site's: ${countries.join(', ')}.` };
}

async function readMember({ db, site }: OfficeContext, typed: string): Promise<Reading<number | null>> {
  if (!typed.trim()) return { value: null };
  const id = Number(/^#?(\d{1,15})(?:[.,]0)?$/.exec(typed.trim())?.[1] ?? 0);
  const [found] = await db
    .select({ id: accounts.id })
    .from(accounts)
    .innerJoin(profiles, eq(profiles.id, accounts.id))
    .where(and(eq(accounts.id, id), eq(accounts.siteId, site.id), ne(profiles.status, 'erased')));
  return found ? { value: id } : { fault: 'is not the number of a member of this site.' };
}

/** The terms of a code, from the form or from a file, or else what is wrong with each field. */
export async function readTerms(
  ctx: OfficeContext,
  typed: TypedCodeTerms,
  kept?: Terms,
): Promise<{ terms?: Terms; faults: [keyof Terms, string][] }> {
  const faults: [keyof Terms, string][] = [];
  function take<T>(name: keyof Terms, { value, fault }: Reading<T>): T {
    if (fault) faults.push([name, fault]);
    return value as T;
  }
  const { status, validity, currency } = typed;
  const terms = {
    percentage: take('percentage', readPercentage(typed.percentage)),
    expires: take('expires', readExpiry(ctx, typed.expires, kept)),
    country: take('country', readCountry(ctx, typed.country, kept)),
    user_id: take('user_id', await readMember(ctx, typed.user_id)),
    minimum: take('minimum', readAmount(typed.minimum.trim() || '0', currency)),
    paymentmethods: [...new Set(typed.paymentmethods)].sort(),
    status,
    validity,
    currency,
  };
  return faults.length > 0 ? { faults } : { terms, faults };
}

export function describeTerms(code: string, terms: Terms): string {
  const parts = [
    `${terms.percentage}% off until ${terms.expires}`,
    terms.validity,
    terms.minimum > 0 && `from ${inFigures(terms.minimum, terms.currency)}`,
    terms.country && `in ${terms.country}`,
    terms.user_id !== null && `for member ${terms.user_id}`,
    terms.paymentmethods.length > 0 && `by ${[...terms.paymentmethods].sort().join(' or ')}`,
    terms.status === 'disabled' && 'disabled',
  ];
  return `${code}: ${parts.filter(Boolean).join(', ')}.`;
}
