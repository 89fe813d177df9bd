import { eq, or } from 'drizzle-orm';
import { MINUTE } from '../base/clock';
import type { Domain } from '../http/domain';
import { saveNote } from './note';
import { profileNotes } from './tables';

const { authorId, subjectId, text, savedAt } = profileNotes;

export const notesDomain: Domain = {
  name: 'notes',
  routes(api) {
    api.member('PUT /api/members/{id}/note', {
      limit: { max: 60, window: MINUTE },
      handle: (tx, { params, body }) => saveNote(tx, params.id, body.text),
    });
  },
  personalData: {
    tables: [profileNotes],
    async export({ db, member }) {
      const columns = { profile: subjectId, text, saved_at: savedAt };
      const notes = await db.select(columns).from(profileNotes).where(eq(authorId, member.id));
      return { documents: { notes } };
    },
    async erase({ db, member }) {
      await db.delete(profileNotes).where(or(eq(authorId, member.id), eq(subjectId, member.id)));
    },
  },
};
