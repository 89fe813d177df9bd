import { getTableColumns, sql, type SQL, type Table } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';

/**
 * Selects a table's row as one JSON value. The driver and Drizzle spend time on every column of an answer,
 * which for one wide row is more than the query costs. Not for a `numeric` or `bytea` column, nor an outer join.
 */
export function wholeRow<T extends Table>(table: T): SQL<T['$inferSelect']> {
  const columns = Object.entries(getTableColumns(table)).map(([key, column]) => ({
    key,
    name: toSnakeCase(column.name),
    column,
  }));
  // An object that gets this many keys one by one becomes a slow dictionary, and a copy of this one does not.
  const empty = Object.fromEntries(columns.map(({ key }): [string, unknown] => [key, null]));
  return sql`to_json(${table})`.mapWith((stored: Record<string, unknown>) => {
    const row = { ...empty };
    for (const { key, name, column } of columns) {
      const value = stored[name];
      if (value !== null) row[key] = column.mapFromDriverValue(value);
    }
    return row;
  });
}
