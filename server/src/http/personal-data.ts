import { and, eq, like, or, sql } from 'drizzle-orm';
import type { PersonalData } from './domain';
import { memberAsCaller } from './idempotency';
import { idempotencyRecords as records, rateLimits } from './tables';

export const requestData: PersonalData = {
  tables: [records, rateLimits],
  async erase({ db, member }) {
    const caller = memberAsCaller(member.id);
    const shownToOthers = and(
      like(records.answer, `%"id":${member.id},%`),
      sql`strpos(${records.answer}, ${JSON.stringify(member.profile.name)}) > 0`,
    );
    await db.delete(records).where(or(eq(records.caller, caller), shownToOthers));
    await db.delete(rateLimits).where(like(rateLimits.key, `% ${caller}`));
  },
};
