import { and, eq, sql, sum } from 'drizzle-orm';
import { only } from '../base/database';
import type { MemberServices } from '../http/context';
import { preparedFor, type LoggedInOnlooker } from '../members/onlooker';
import { profiles } from '../members/tables';
import { inWorldOf } from '../members/visibility';
import { chats } from './tables';

// Written without a parameter, or a kept plan cannot use the partial index.
const hasUnread = sql`${chats.unread} > 0`;

const sumUnread = preparedFor((db, viewer: LoggedInOnlooker) =>
  db
    .select({ total: sum(chats.unread) })
    .from(chats)
    .innerJoin(profiles, eq(profiles.id, chats.partnerId))
    .where(and(eq(chats.profileId, viewer.member.id), hasUnread, inWorldOf(viewer))),
);

export async function countUnreadMessages(ctx: MemberServices): Promise<number> {
  return Number(only(await sumUnread(ctx, {})).total);
}
