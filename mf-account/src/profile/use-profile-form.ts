import type { OwnProfile, ProfileChanges } from '@kindling/shared/contract';
import { useAction, type ApiError } from '@kindling/shared/http';
import { useEffect, useState } from 'react';
import { changesOf, readDraft, writeDraft, type DraftName } from './draft';
import { ownProfile } from './profile-store';

export interface ProfileForm {
  /** What is saved, with the edits on top. */
  values: OwnProfile;
  dirty: boolean;
  busy: boolean;
  error: ApiError | undefined;
  /** A sentence for each field that was refused, until that field is edited. */
  faults: ApiError['fields'];
  edit: (changes: ProfileChanges) => void;
  discard: () => void;
  save: () => void;
}

export interface FieldsProps {
  form: ProfileForm;
}

/** The field of the form that an edit has to touch, for a fault under another name. */
const MENDED_BY: Record<string, string[]> = {
  country: ['location'],
  region: ['location'],
  city: ['location'],
  max_age: ['min_age', 'max_age'],
};

/** Keeps unsaved edits over a reload, and saves only what changed. */
export function useProfileForm(name: DraftName, saved: OwnProfile, onSaved: () => void): ProfileForm {
  const [edits, setEdits] = useState(() => readDraft(name, saved));
  const [touched, setTouched] = useState<string[]>([]);
  const changes = changesOf(edits, saved);
  const dirty = Object.keys(changes).length > 0;

  useEffect(() => writeDraft(name, changesOf(edits, saved)), [name, edits, saved]);

  const { run, busy, error } = useAction(async () => {
    setTouched([]);
    if (dirty) await ownProfile().save(changes);
    // What was typed while the answer was on its way stays a draft.
    setEdits((latest) => changesOf(latest, { ...saved, ...changes }));
    writeDraft(name, {});
    onSaved();
  });

  const faults = Object.entries(error?.fields ?? {}).filter(
    ([field]) => !(MENDED_BY[field] ?? [field]).some((edited) => touched.includes(edited)),
  );

  return {
    values: { ...saved, ...changes },
    dirty,
    busy,
    error,
    faults: dirty ? Object.fromEntries(faults) : {},
    edit(more) {
      setEdits({ ...changes, ...more });
      setTouched([...new Set([...touched, ...Object.keys(more)])]);
    },
    discard: () => setEdits({}),
    save: run,
  };
}
