import { and, eq, not } from 'drizzle-orm';
import type { MemberServices } from '../http/context';
import { likes } from './tables';

export async function countNewLikes({ db, member }: MemberServices): Promise<number> {
  return db.$count(likes, and(eq(likes.likedId, member.id), not(likes.seen)));
}
