import { and, eq } from 'drizzle-orm';
import { clearUnread } from '../chat/reading';
import type { MemberServices } from '../http/context';
import { endLikes } from '../likes/like';
import { lockPair } from './relations';
import { blocks } from './tables';
import { standingOfOther } from './visibility';

/** Ends the likes in both directions. The conversation stays for both, with nothing unread. */
export async function block(tx: MemberServices, id: number): Promise<void> {
  await lockPair(tx.db, tx.member.id, id);
  await endLikes(tx, await standingOfOther(tx, id));
  await clearUnread(tx, id);
  await tx.db
    .insert(blocks)
    .values({ blockerId: tx.member.id, blockedId: id, createdAt: tx.clock.now() })
    .onConflictDoNothing();
}

export async function unblock({ db, member }: MemberServices, id: number): Promise<void> {
  await db.delete(blocks).where(and(eq(blocks.blockerId, member.id), eq(blocks.blockedId, id)));
}
