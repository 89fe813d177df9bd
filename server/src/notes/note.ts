import { NOTE_LENGTH, visibleLength } from '@kindling/shared/rules';
import { and, eq, type SQL } from 'drizzle-orm';
import { invalidFields, notFound } from '../base/refusal';
import type { MemberServices } from '../http/context';
import { requireVisible, standingOfOther, type Viewer } from '../members/visibility';
import { profileNotes } from './tables';

function noteOf(author: number, subject: number): SQL | undefined {
  return and(eq(profileNotes.authorId, author), eq(profileNotes.subjectId, subject));
}

/** Null where the viewer cannot keep one. */
export async function readNote({ db, site, member }: Viewer, id: number): Promise<string | null> {
  if (!member || member.id === id || !site.settings.visible_profile_notes) return null;
  const [note] = await db.select().from(profileNotes).where(noteOf(member.id, id));
  return note?.text ?? '';
}

/** An empty text removes the note. */
export async function saveNote(tx: MemberServices, id: number, text: string): Promise<void> {
  const { db, site, member, clock } = tx;
  if (!site.settings.visible_profile_notes) throw notFound();
  requireVisible(await standingOfOther(tx, id));
  if (visibleLength(text) > NOTE_LENGTH) {
    throw invalidFields({ text: { fault: 'too_long', values: { max: NOTE_LENGTH } } });
  }
  if (text === '') {
    await db.delete(profileNotes).where(noteOf(member.id, id));
    return;
  }
  const note = { text, savedAt: clock.now() };
  await db
    .insert(profileNotes)
    .values({ authorId: member.id, subjectId: id, ...note })
    .onConflictDoUpdate({ target: [profileNotes.authorId, profileNotes.subjectId], set: note });
}
