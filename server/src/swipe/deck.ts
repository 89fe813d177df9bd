import type { AnswerOf, SwipeCard } from '@kindling/shared/contract';
import { isSexualInterest } from '@kindling/shared/rules';
import { and, eq, inArray, ne, not, notExists, sql, type SQL } from 'drizzle-orm';
import type { MemberServices } from '../http/context';
import { fitting } from '../likes/fitting';
import { likes } from '../likes/tables';
import { summariser } from '../members/presenter';
import { relationTo } from '../members/relations';
import { profiles, type ProfileRow } from '../members/tables';
import { listedFor } from '../members/visibility';
import { allowanceOf } from './allowance';
import { swipes } from './tables';

const HAND = 12;
/** More of them would make the game a second list of received likes. */
const LIKERS_PER_HAND = 2;
const INTERESTS_PER_CARD = 3;

/** The latest active, read for each gender apart because the search indexes are in order only within one. */
async function draw(ctx: MemberServices, condition: SQL, count: number): Promise<ProfileRow[]> {
  const { db, member } = ctx;
  const { lookingFor } = member.profile;
  const played = db
    .select({ id: swipes.cardId })
    .from(swipes)
    .where(and(eq(swipes.playerId, member.id), eq(swipes.cardId, profiles.id)));
  const playable = and(listedFor(ctx), fitting(ctx), not(relationTo(member.id).isLiked), notExists(played));

  const found: ProfileRow[] = [];
  for (const gender of lookingFor === 'everyone' ? (['female', 'male'] as const) : [lookingFor]) {
    const rows = await db
      .select()
      .from(profiles)
      .where(and(playable, eq(profiles.gender, gender), condition))
      .orderBy(sql`active_at desc, id desc`)
      .limit(count);
    found.push(...rows);
  }
  return found.sort((a, b) => b.activeAt.getTime() - a.activeAt.getTime() || b.id - a.id).slice(0, count);
}

/** A few who like the member, then those in their country, then the rest. */
async function drawHand(ctx: MemberServices): Promise<ProfileRow[]> {
  const { id, country } = ctx.member.profile;
  const likers = ctx.db
    .select({ id: likes.likerId })
    .from(likes)
    .where(and(eq(likes.likedId, id), not(likes.automatic)));
  const first = await draw(ctx, inArray(profiles.id, likers), LIKERS_PER_HAND);
  const near = await draw(ctx, eq(profiles.country, country), HAND);
  const far = near.length < HAND ? await draw(ctx, ne(profiles.country, country), HAND) : [];
  const once = new Map([...first, ...near, ...far].map((profile) => [profile.id, profile]));
  return [...once.values()].slice(0, HAND);
}

/** Shared ones first. Sexual interests stay on the profile, which takes a choice to open. */
function interestsOf({ site, member }: MemberServices, profile: ProfileRow): SwipeCard['interests'] {
  if (!site.settings.visible_profile_fields.includes('interests')) return [];
  const own = member.profile.interests;
  return profile.interests
    .filter((interest) => !isSexualInterest(interest))
    .sort((a, b) => Number(own.includes(b)) - Number(own.includes(a)))
    .slice(0, INTERESTS_PER_CARD);
}

export async function dealDeck(ctx: MemberServices): Promise<AnswerOf<'GET /api/swipes'>> {
  const { invisible, withheld } = ctx.member.profile;
  const obstacle = withheld ? 'under_review' : invisible ? 'self_invisible' : null;
  const rows = (obstacle ? [] : await drawHand(ctx)).map((profile) => ({ profile }));
  const summarise = await summariser(ctx, rows);
  return {
    cards: rows.map((row) => ({ ...summarise(row), interests: interestsOf(ctx, row.profile) })),
    obstacle,
    ...(await allowanceOf(ctx)),
  };
}
