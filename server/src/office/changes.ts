import { isDeepStrictEqual } from 'node:util';

const LONGEST_VALUE = 80;

function brief(value: unknown): string {
  const letters = Array.from(JSON.stringify(value ?? null));
  return letters.slice(0, LONGEST_VALUE).join('') + (letters.length > LONGEST_VALUE ? '…' : '');
}

/** For the audit log: each of `changes` that differs, with both values. Not for secrets or members' data. */
export function describeChanges<Values extends object>(before: Values, changes: Partial<Values>): string {
  const differences = Object.entries(changes)
    .map(([name, value]) => ({ name, value, was: before[name as keyof Values] }))
    .filter(({ value, was }) => !isDeepStrictEqual(value, was))
    .map(({ name, value, was }) => `${name}: ${brief(was)} → ${brief(value)}`);
  return differences.join('; ') || 'Nothing changed.';
}
