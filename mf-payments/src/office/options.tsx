import type { ReactNode } from 'react';

/** The options of a select, from the words for each value. */
export function Options({ of }: { of: Record<string, string> }): ReactNode {
  return Object.entries(of).map(([value, words]) => (
    <option key={value} value={value}>
      {words}
    </option>
  ));
}

export function named(
  values: readonly string[],
  nameOf: (value: string) => string = String,
): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, nameOf(value)]));
}
