import { eq, sum } from 'drizzle-orm';
import { only } from '../base/database';
import type { MemberServices } from '../http/context';
import { chats } from './tables';

export async function countUnreadMessages({ db, member }: MemberServices): Promise<number> {
  const rows = await db
    .select({ total: sum(chats.unread) })
    .from(chats)
    .where(eq(chats.profileId, member.id));
  return Number(only(rows).total);
}
