import { eq, or } from 'drizzle-orm';
import type { PersonalData } from '../http/domain';
import { nameUnlessLeft } from '../members/deleted';
import { profiles } from '../members/tables';
import { likes } from './tables';

export const likeData: PersonalData = {
  tables: [likes],
  async export({ db, member }) {
    const given = await db
      .select({ member: profiles.id, name: nameUnlessLeft, likedAt: likes.createdAt })
      .from(likes)
      .innerJoin(profiles, eq(profiles.id, likes.likedId))
      .where(eq(likes.likerId, member.id))
      .orderBy(likes.createdAt);
    return { documents: { likes: given } };
  },
  async erase({ db, member }) {
    await db.delete(likes).where(or(eq(likes.likerId, member.id), eq(likes.likedId, member.id)));
  },
};
