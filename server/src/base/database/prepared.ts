import { sql, type Placeholder } from 'drizzle-orm';
import type { Db } from './database';

/** These decide what a statement says, so each of them gets a statement of its own. */
type Fixed = boolean | null | undefined;
type Slot<Value> = Value extends Fixed ? Value : Placeholder;

/** The values of a statement while it is built: placeholders, but for booleans and what is missing. */
export type Slots<Values> = { [Name in keyof Values]: Slot<Values[Name]> };

/** For a condition that serves both plain and prepared statements. */
export type OrSlot<Value> = Value | Placeholder;

interface Built<Result> {
  execute(values: Record<string, unknown>): Promise<Result>;
}

export interface Preparable<Result> {
  prepare(name: string): Built<Result>;
}

export interface Planning {
  /** For a statement whose best plan depends on its values, which a kept plan would ignore. */
  planEachTime?: boolean;
}

/** For selecting a function's result: Drizzle wants something to select from. */
export const ONE_ROW = sql`(select) as one_row`;

let named = 0;

function isFixed(value: unknown): value is Fixed {
  return value === undefined || value === null || typeof value === 'boolean';
}

function shapeOf(values: Record<string, unknown>): string {
  let shape = '';
  for (const name in values) shape += isFixed(values[name]) ? `${name}=${String(values[name])} ` : `${name} `;
  return shape;
}

function slotsOf<Values extends object>(values: Values): Slots<Values> {
  const slots = Object.entries(values).map(([name, value]) => [
    name,
    isFixed(value) ? value : sql.placeholder(name),
  ]);
  return Object.fromEntries(slots) as Slots<Values>;
}

/**
 * A statement that Drizzle builds, and PostgreSQL parses and plans, once for each connection. Those steps
 * cost several times what running it does. `build` must depend on nothing but its arguments.
 */
export function prepared<Values extends object, Result>(
  build: (db: Db, slots: Slots<Values>) => Preparable<Result>,
  { planEachTime = false }: Planning = {},
): (db: Db, values: Values) => Promise<Result> {
  const shapes = new Map<string, { name: string; built: WeakMap<Db, Built<Result>> }>();
  return (db, values) => {
    const given = values as Record<string, unknown>;
    const key = shapeOf(given);
    let shape = shapes.get(key);
    if (!shape) shapes.set(key, (shape = { name: planEachTime ? '' : `s${++named}`, built: new WeakMap() }));
    let statement = shape.built.get(db);
    if (!statement) shape.built.set(db, (statement = build(db, slotsOf(values)).prepare(shape.name)));
    return statement.execute(given);
  };
}
