import type { Liker } from '@kindling/shared/contract';
import { and, desc, eq, not, sql } from 'drizzle-orm';
import { DAY } from '../base/clock';
import { inTransaction } from '../base/database';
import { announce } from '../base/events';
import type { MemberServices } from '../http/context';
import { countUse } from '../http/rate-limit';
import { summariser } from '../members/presenter';
import { lockPair, relationTo } from '../members/relations';
import { profiles, type ProfileRow } from '../members/tables';
import { listedFor } from '../members/visibility';
import { receivedBy } from './counts';
import { fitting } from './fitting';
import { likes } from './tables';

const AUTOMATIC_LIKES_PER_DAY = 1;

async function newestUnseenLiker(ctx: MemberServices): Promise<ProfileRow | undefined> {
  const [row] = await ctx.db
    .select({ profile: profiles })
    .from(likes)
    .innerJoin(profiles, receivedBy(ctx))
    .where(and(not(likes.seen), not(profiles.fictional)))
    .orderBy(desc(likes.createdAt), desc(profiles.id))
    .limit(1);
  return row?.profile;
}

/** Never one that the member likes already: an automatic like must not make a match by itself. */
async function fittingFictionalProfile(ctx: MemberServices): Promise<ProfileRow | undefined> {
  const { id, country } = ctx.member.profile;
  const candidate = relationTo(id);
  const [profile] = await ctx.db
    .select()
    .from(profiles)
    .where(
      and(profiles.fictional, listedFor(ctx), fitting(ctx), not(candidate.likes), not(candidate.isLiked)),
    )
    .orderBy(desc(eq(profiles.country, country)), sql`random()`)
    .limit(1);
  return profile;
}

/** It writes the like itself and not through `like()`, because it must cause no mail and no push. */
async function likeAutomatically(tx: MemberServices): Promise<ProfileRow | undefined> {
  const { db, member } = tx;
  // Nobody can come across such a member and like them.
  if (member.profile.invisible || member.profile.privacy || member.profile.withheld) return undefined;
  const liker = await fittingFictionalProfile(tx);
  if (!liker) return undefined;

  await lockPair(db, member.id, liker.id);
  // Counted apart from the likes themselves, which a block removes.
  const { count } = await countUse(tx, `automatic likes ${member.id}`, DAY);
  if (count > AUTOMATIC_LIKES_PER_DAY) return undefined;

  await db
    .insert(likes)
    .values({ likerId: liker.id, likedId: member.id, automatic: true, createdAt: tx.clock.now() });
  await announce(tx, member.id, { type: 'like', profile: liker.id });
  return liker;
}

/** The like for the new-like pop-up: a real one if there is one, else perhaps an automatic one. */
export async function autoLike(ctx: MemberServices): Promise<Liker | undefined> {
  const real = await newestUnseenLiker(ctx);
  const profile = real ?? (await inTransaction(ctx, likeAutomatically));
  if (!profile) return undefined;
  const summarise = await summariser(ctx, [{ profile }]);
  return { ...summarise({ profile }), like_new: true, like_automatic: !real };
}
