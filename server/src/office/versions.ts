import { StaffRefusal } from '../base/refusal';

/** Keeps two editors from overwriting each other. Read the row `for('update')`, and save what this gives. */
export function nextVersion(stored: { version: number }, edited: { version: number }): number {
  if (stored.version === edited.version) return stored.version + 1;
  const message =
    'Someone else changed this after you opened it. Nothing was saved: reload to see their change.';
  throw new StaffRefusal(409, 'changed_meanwhile', message);
}
