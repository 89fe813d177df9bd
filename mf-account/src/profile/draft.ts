import type { OwnProfile, ProfileChanges } from '@kindling/shared/contract';
import { isSexualInterest } from '@kindling/shared/rules';
import { session, tabStorage } from '@kindling/shared/session';

export type DraftName = 'all' | 'about' | 'personal' | 'location';

function keyOf(name: DraftName): string {
  return `profile.${session.user.id}.${name}`;
}

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return 'list';
  return typeof value === 'object' && value !== null ? 'group' : 'single';
}

/** Leaves out whatever does not have the shape of the field that it stands for. */
export function readDraft(name: DraftName, saved: OwnProfile): ProfileChanges {
  const stored = tabStorage.read(keyOf(name));
  if (kindOf(stored) !== 'group') return {};
  return Object.fromEntries(
    Object.entries(stored as object).filter(
      ([field, value]) => field in saved && kindOf(value) === kindOf(saved[field as keyof OwnProfile]),
    ),
  );
}

export function writeDraft(name: DraftName, changes: ProfileChanges): void {
  tabStorage.write(keyOf(name), Object.keys(changes).length > 0 ? changes : undefined);
}

/** The edits that differ from what is saved. Without consent, none of them is sensitive. */
export function changesOf(edits: ProfileChanges, saved: OwnProfile): ProfileChanges {
  const { interests = saved.interests } = edits;
  const allowed = saved.sensitive_consent
    ? edits
    : { ...edits, sexuality: null, interests: interests.filter((one) => !isSexualInterest(one)) };
  return Object.fromEntries(
    Object.entries(allowed).filter(
      ([field, value]) => JSON.stringify(value) !== JSON.stringify(saved[field as keyof OwnProfile]),
    ),
  );
}
