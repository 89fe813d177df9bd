import type { TableQuery } from '@kindling/shared/contract';
import { offsetOf } from './paging';

/** Searches and pages a list that staff make by hand, and that is therefore short. */
export function pageOf<Row>(
  all: Row[],
  query: TableQuery,
  textsOf: (row: Row) => string[],
): { rows: Row[]; total: number } {
  const wanted = query.q?.toLowerCase() ?? '';
  const found = all.filter((row) => textsOf(row).some((text) => text.toLowerCase().includes(wanted)));
  return { rows: found.slice(offsetOf(query), offsetOf(query) + query.per_page), total: found.length };
}
