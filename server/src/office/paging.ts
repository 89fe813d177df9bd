import type { TableQuery } from '@kindling/shared/contract';
import { or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';

export function offsetOf({ page, per_page }: TableQuery): number {
  return (page - 1) * per_page;
}

/** A condition that one of the columns holds the text, in any case. With no text there is no condition. */
export function holding(text: string | undefined, ...columns: SQLWrapper[]): SQL | undefined {
  if (!text) return undefined;
  return or(...columns.map((column) => sql`strpos(lower(${column}::text), lower(${text})) > 0`));
}
