import { eq, or } from 'drizzle-orm';
import type { PersonalData } from '../http/domain';
import { swipes } from './tables';

export const swipeData: PersonalData = {
  tables: [swipes],
  async export({ db, member }) {
    const played = await db
      .select({ profile: swipes.cardId, liked_on: swipes.likedOn, created_at: swipes.createdAt })
      .from(swipes)
      .where(eq(swipes.playerId, member.id))
      .orderBy(swipes.createdAt);
    return { documents: { swipes: played } };
  },
  async erase({ db, member }) {
    await db.delete(swipes).where(or(eq(swipes.playerId, member.id), eq(swipes.cardId, member.id)));
  },
};
