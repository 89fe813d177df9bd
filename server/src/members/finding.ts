import type { SearchFilters } from '@kindling/shared/contract';
import { and, count, sql, type SQL } from 'drizzle-orm';
import { unionAll } from 'drizzle-orm/pg-core';
import { only } from '../base/database';
import { meeting } from './search-filters';
import { profiles, type ProfileRow } from './tables';
import { listedFor, type Viewer } from './visibility';

export const PAGE_SIZE = 20;
/** On a large site an exact count costs far more than the page itself. */
export const MAX_TOTAL = 1000;

/** The search indexes, read backwards. With `nulls last` they could not be used. */
const LATEST_FIRST = sql`active_at desc, id desc`;

export interface Selection extends SearchFilters {
  /** A further condition on the row of `profiles`. */
  also?: SQL | undefined;
}

function selectProfiles(viewer: Viewer, selection: Selection) {
  return viewer.db
    .select()
    .from(profiles)
    .where(and(listedFor(viewer), meeting(viewer, selection), selection.also));
}

export async function countUpTo(viewer: Viewer, selection: Selection, max: number): Promise<number> {
  const found = selectProfiles(viewer, selection).limit(max).as('found');
  return only(await viewer.db.select({ total: count() }).from(found)).total;
}

/** The listed profiles of a selection, the most recently active first. */
export function findLatest(
  viewer: Viewer,
  selection: Selection,
  limit: number,
  skipped = 0,
): Promise<ProfileRow[]> {
  const latest = (gender: SearchFilters['gender']) =>
    selectProfiles(viewer, { ...selection, gender }).orderBy(LATEST_FIRST);

  if (selection.gender && selection.gender !== 'everyone') {
    return latest(selection.gender).limit(limit).offset(skipped);
  }
  // The indexes are in order within a gender only, so both are read and then merged.
  const needed = skipped + limit;
  return unionAll(latest('female').limit(needed), latest('male').limit(needed))
    .orderBy(LATEST_FIRST)
    .limit(limit)
    .offset(skipped);
}
