import { and, eq } from 'drizzle-orm';
import { announce } from '../base/events';
import { clearUnread } from '../chat/reading';
import type { MemberServices } from '../http/context';
import { endLikes } from '../likes/like';
import { announceTo } from './announcements';
import { lockPair } from './relations';
import { blocks } from './tables';
import { standingOfOther } from './visibility';

/** Ends the likes in both directions. The conversation stays for both, with nothing unread. */
export async function block(tx: MemberServices, id: number): Promise<void> {
  await lockPair(tx.db, tx.member.id, id);
  const standing = await standingOfOther(tx, id);
  await announceTo(tx, id);
  await endLikes(tx, standing);
  await clearUnread(tx, id);
  await tx.db
    .insert(blocks)
    .values({ blockerId: tx.member.id, blockedId: id, createdAt: tx.clock.now() })
    .onConflictDoNothing();
  await announce(tx, tx.member.id, { type: 'block', profile: id });
}

export async function unblock(tx: MemberServices, id: number): Promise<void> {
  const { db, member } = tx;
  const own = and(eq(blocks.blockerId, member.id), eq(blocks.blockedId, id));
  const lifted = await db.delete(blocks).where(own).returning();
  if (lifted.length === 0) return;
  await announce(tx, member.id, { type: 'profile', profile: id });
  await announceTo(tx, id);
}
