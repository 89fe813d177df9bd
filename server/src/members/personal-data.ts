import { eq, or } from 'drizzle-orm';
import type { PersonalData } from '../http/domain';
import { nameUnlessLeft } from './deleted';
import { blocks, profiles } from './tables';

export const memberData: PersonalData = {
  tables: [profiles, blocks],
  async export({ db, member }) {
    const blocked = await db
      .select({ member: profiles.id, name: nameUnlessLeft, blockedAt: blocks.createdAt })
      .from(blocks)
      .innerJoin(profiles, eq(profiles.id, blocks.blockedId))
      .where(eq(blocks.blockerId, member.id))
      .orderBy(blocks.createdAt);
    return { documents: { profile: member.profile, blocks: blocked } };
  },
  async erase({ db, member }) {
    await db.delete(blocks).where(or(eq(blocks.blockerId, member.id), eq(blocks.blockedId, member.id)));
  },
};
