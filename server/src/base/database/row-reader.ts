import { Column, is, SQL, type DriverValueDecoder } from 'drizzle-orm';

type Decoder = DriverValueDecoder<unknown, unknown>;
type Row = Record<string, unknown>;

/** What Drizzle keeps of a prepared statement, but leaves out of its types. A test holds us to its results. */
interface Internals {
  fields?: { path: string[]; field: unknown }[];
  joinsNotNullableMap?: Record<string, boolean>;
  customResultMapper?: (rows: unknown[][]) => unknown;
}

interface Cell {
  index: number;
  /** The object in the row that holds it, if the row itself does not. */
  group: string | undefined;
  name: string;
  decoder: Decoder;
}

function decoderOf(field: unknown): Decoder | undefined {
  if (is(field, Column)) return field;
  const expression = is(field, SQL.Aliased) ? field.sql : field;
  return is(expression, SQL) ? (expression as unknown as { decoder: Decoder }).decoder : undefined;
}

function readRow(cells: Cell[], values: unknown[]): Row {
  const row: Row = {};
  for (const { index, group, name, decoder } of cells) {
    const holder = group === undefined ? row : ((row[group] ??= {}) as Row);
    const value = values[index];
    holder[name] = value === null ? null : decoder.mapFromDriverValue(value);
  }
  return row;
}

/**
 * Drizzle works out for each value of each row how to decode it and where to put it. This does that once for a
 * statement. Outer joins, deep selections and subqueries are left to Drizzle.
 */
export function withRowReader<Statement extends object>(statement: Statement): Statement {
  const internals = statement as Internals;
  const { fields, joinsNotNullableMap = {}, customResultMapper } = internals;
  if (!fields || customResultMapper || Object.values(joinsNotNullableMap).includes(false)) return statement;

  const cells: Cell[] = [];
  for (const [index, { path, field }] of fields.entries()) {
    const [name, group, deeper] = path.toReversed();
    const decoder = decoderOf(field);
    if (name === undefined || deeper !== undefined || !decoder) return statement;
    cells.push({ index, group, name, decoder });
  }
  internals.customResultMapper = (rows) => rows.map((values) => readRow(cells, values));
  return statement;
}
