import { and, eq, or } from 'drizzle-orm';
import { union } from 'drizzle-orm/pg-core';
import { announce } from '../base/events';
import { chats } from '../chat/tables';
import type { MemberServices, SiteServices } from '../http/context';
import { likes } from '../likes/tables';
import { relationTo } from './relations';
import { profiles } from './tables';
import { isShown, listed, openTo } from './visibility';

/** Tells the other's open pages about the member, unless that would be how they learn of them. */
export async function announceTo(tx: MemberServices, other: number): Promise<void> {
  if (await isShown(tx, or(relationTo(other).hasChat, openTo(other)))) {
    await announce(tx, other, { type: 'profile', profile: tx.member.id });
  }
}

/** Once an address is confirmed, its member's likes show and their messages can be answered. */
export async function announceConfirmed(tx: SiteServices, id: number): Promise<void> {
  const others = await union(
    tx.db.select({ id: chats.partnerId }).from(chats).where(eq(chats.profileId, id)),
    tx.db
      .select({ id: likes.likedId })
      .from(likes)
      .innerJoin(profiles, eq(profiles.id, likes.likerId))
      .where(and(eq(likes.likerId, id), listed)),
  );
  for (const other of others) await announce(tx, other.id, { type: 'profile', profile: id });
}
