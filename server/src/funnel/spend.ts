import type { Spend, SpendDraft } from '@kindling/shared/contract';
import { readAmount } from '@kindling/shared/rules';
import { and, desc, eq, gte } from 'drizzle-orm';
import { z } from 'zod';
import { DAY } from '../base/clock';
import { notFound, requireSound } from '../base/refusal';
import type { Period } from '../books/days';
import { inFigures } from '../books/money';
import type { SiteServices } from '../http/context';
import type { OfficeContext } from '../office/access';
import { labelOf } from './audience';
import { FILTERS, type Amount, type Scope } from './figures';
import { spends } from './tables';

const MOST_DAYS = 366;

export function daysOf({ from, to }: Period): string[] {
  const length = (Date.parse(to) - Date.parse(from)) / DAY + 1;
  return Array.from({ length }, (_, index) =>
    new Date(Date.parse(from) + index * DAY).toISOString().slice(0, 10),
  );
}

export function spendSince({ db, site }: SiteServices, from: string): Promise<Spend[]> {
  return db
    .select()
    .from(spends)
    .where(and(eq(spends.siteId, site.id), gte(spends.to, from)))
    .orderBy(desc(spends.to), desc(spends.id));
}

/** Evenly over its days, in whole minor units that add up to the amount. */
function spread(spend: Spend): { day: string; amount: number }[] {
  const days = daysOf(spend);
  const upTo = (count: number): number => Math.round((spend.amount * count) / days.length);
  return days.map((day, index) => ({ day, amount: upTo(index + 1) - upTo(index) }));
}

/** How a network's spend divides over landers or sub ids is not known, so such a view has none of it. */
export async function spendBy(ctx: SiteServices, scope: Scope): Promise<Amount[]> {
  const { by, from, to, q = '' } = scope;
  const divisions = [by, ...FILTERS.filter((name) => scope[name])].filter((name) => name !== 'day');
  return (await spendSince(ctx, from))
    .filter(
      ({ kind, name }) => divisions.every((one) => one === kind) && (!scope[kind] || scope[kind] === name),
    )
    .flatMap((spend) =>
      spread(spend)
        .filter(({ day }) => day >= from && day <= to)
        .map(({ day, amount }) => ({
          name: by === 'day' ? day : spend.name,
          variant: '',
          currency: spend.currency,
          amount,
        })),
    )
    .filter(({ name }) => name.toLowerCase().includes(q.toLowerCase()));
}

function describe({ amount, currency, name, from, to }: Omit<Spend, 'id'>): string {
  return `${inFigures(amount, currency)} on ${name}, from ${from} to ${to}.`;
}

export async function addSpend(tx: OfficeContext, draft: SpendDraft): Promise<void> {
  const { kind, from, to, currency } = draft;
  const { value: amount = 0, fault } = readAmount(draft.amount, currency);
  const isDay = (day: string): boolean => z.iso.date().safeParse(day).success && day >= '2000';
  const length = (Date.parse(to) - Date.parse(from)) / DAY + 1;
  requireSound({
    name: !draft.name && `Choose a ${kind}.`,
    from: !isDay(from) && 'Choose the first day.',
    to: isDay(to)
      ? (length < 1 || length > MOST_DAYS) && 'Choose a day from the first on, and within a year of it.'
      : 'Choose the last day.',
    amount: fault ? `This ${fault}` : amount === 0 && 'Enter an amount above zero.',
  });
  const spend = {
    ...draft,
    amount,
    name: kind === 'network' ? labelOf(draft.name.toLowerCase()) : draft.name,
  };
  await tx.db.insert(spends).values({ ...spend, siteId: tx.site.id });
  tx.audit.details = describe(spend);
}

export async function removeSpend(tx: OfficeContext, id: number): Promise<void> {
  const [spend] = await tx.db
    .delete(spends)
    .where(and(eq(spends.id, id), eq(spends.siteId, tx.site.id)))
    .returning();
  if (!spend) throw notFound();
  tx.audit.details = describe(spend);
}
