import type { SearchFilters } from '@kindling/shared/contract';
import { and, count, getTableColumns, sql, type SQL } from 'drizzle-orm';
import { unionAll, type SelectedFieldsFlat } from 'drizzle-orm/pg-core';
import { only, type Db, type OrSlot, type Slots } from '../base/database';
import { preparedFor, type Onlooker } from './onlooker';
import { summaryColumns, type SummaryRow } from './presenter';
import { boundsOf, within, type Bounds } from './search-filters';
import { profiles, type ProfileRow } from './tables';
import { listedFor, type Viewer } from './visibility';

export const PAGE_SIZE = 20;
/** On a large site an exact count costs far more than the page itself. */
export const MAX_TOTAL = 1000;

/** The search indexes, read backwards. With `nulls last` they could not be used. */
const LATEST_FIRST = sql`active_at desc, id desc`;
/** Which index is best depends on how rare the country, the region and the ages are. */
const BY_VALUES = { planEachTime: true };

export interface Selection extends SearchFilters {
  /** A further condition on the row of `profiles`. */
  also?: SQL | undefined;
}

type Wanted = (Bounds | Slots<Bounds>) & Pick<Selection, 'also'>;

interface Stretch {
  limit: number;
  skipped: number;
  /** The two together. */
  needed: number;
}

function selectListed(db: Db, viewer: Onlooker, columns: SelectedFieldsFlat, wanted: Wanted) {
  return db
    .select(columns)
    .from(profiles)
    .where(and(listedFor(viewer), within(wanted), wanted.also));
}

function selectCount(db: Db, viewer: Onlooker, wanted: Wanted, max: OrSlot<number>) {
  const found = selectListed(db, viewer, { id: profiles.id }, wanted).limit(max).as('found');
  return db.select({ total: count() }).from(found);
}

function selectLatest(
  db: Db,
  viewer: Onlooker,
  columns: SelectedFieldsFlat,
  { limit, skipped, needed, ...wanted }: Wanted & (Stretch | Slots<Stretch>),
) {
  const latest = (genders: Partial<Pick<Bounds, 'women' | 'men'>>) =>
    selectListed(db, viewer, columns, { ...wanted, ...genders }).orderBy(LATEST_FIRST);

  if (!wanted.women || !wanted.men) return latest({}).limit(limit).offset(skipped);
  // The indexes are in order within a gender only, so both are read and then merged.
  return unionAll(latest({ men: false }).limit(needed), latest({ women: false }).limit(needed))
    .orderBy(LATEST_FIRST)
    .limit(limit)
    .offset(skipped);
}

const countMeeting = preparedFor(
  (db, viewer: Onlooker, { max, ...bounds }: Slots<Bounds & { max: number }>) =>
    selectCount(db, viewer, bounds, max),
  BY_VALUES,
);

const selectSummaries = preparedFor(
  (db, viewer: Onlooker, wanted: Slots<Bounds & Stretch>) =>
    selectLatest(db, viewer, { ...summaryColumns, activeAt: profiles.activeAt }, wanted),
  BY_VALUES,
);

export async function countUpTo(
  viewer: Viewer,
  { also, ...filters }: Selection,
  max: number,
): Promise<number> {
  const bounds = boundsOf(viewer, filters);
  const rows = also
    ? await selectCount(viewer.db, viewer, { ...bounds, also }, max)
    : await countMeeting(viewer, { ...bounds, max });
  return only(rows).total;
}

/** The listed profiles of a selection, the most recently active first. */
export async function findLatest(
  viewer: Viewer,
  { also, ...filters }: Selection,
  limit: number,
  skipped = 0,
): Promise<ProfileRow[]> {
  const wanted = { ...boundsOf(viewer, filters), also, limit, skipped, needed: skipped + limit };
  return (await selectLatest(viewer.db, viewer, getTableColumns(profiles), wanted)) as ProfileRow[];
}

/** As `findLatest`, but quicker, for what is only shown as cards. */
export async function findLatestCards(
  viewer: Viewer,
  filters: SearchFilters,
  limit: number,
  skipped = 0,
): Promise<SummaryRow[]> {
  const wanted = { ...boundsOf(viewer, filters), limit, skipped, needed: skipped + limit };
  return (await selectSummaries(viewer, wanted)) as SummaryRow[];
}
