import type { AnswerOf, Liker } from '@kindling/shared/contract';
import { MAX_LISTED_LIKES } from '@kindling/shared/rules';
import { and, desc, eq, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Db, Slots } from '../base/database';
import type { MemberServices } from '../http/context';
import { preparedFor, type LoggedInOnlooker } from '../members/onlooker';
import { extrasFor, summaryColumns, summaryOf } from '../members/presenter';
import { relationTo } from '../members/relations';
import { profiles } from '../members/tables';
import { visibleTo } from '../members/visibility';
import { countNewLikes, receivedBy } from './counts';
import { likes } from './tables';

const LISTS = ['profiles', 'liked_by', 'matches'] as const;

const returned = alias(likes, 'returned');

type Page = Slots<{ skipped: number }>;

/** For a like that was received: when the later of the two was given, in seconds. Null short of a match. */
const matchedAt = sql<number | null>`(
  select date_part('epoch', greatest(${likes.createdAt}, ${returned.createdAt})) from ${likes} as ${returned}
  where ${returned.likerId} = ${likes.likedId} and ${returned.likedId} = ${likes.likerId}
)`;

const selectSent = preparedFor((db, viewer: LoggedInOnlooker, { skipped }: Page) =>
  db
    .select({ profile: summaryColumns, ...extrasFor(viewer), liked: sql<boolean>`true` })
    .from(likes)
    .innerJoin(profiles, eq(profiles.id, likes.likedId))
    .where(and(eq(likes.likerId, viewer.member.id), visibleTo(viewer)))
    .orderBy(desc(likes.createdAt), desc(profiles.id))
    .limit(MAX_LISTED_LIKES + 1)
    .offset(skipped),
);

function selectLikers(db: Db, viewer: LoggedInOnlooker, { skipped }: Page) {
  const { seen, automatic } = likes;
  return db
    .select({ profile: summaryColumns, ...extrasFor(viewer), seen, automatic, matchedAt })
    .from(likes)
    .innerJoin(profiles, receivedBy(viewer))
    .limit(MAX_LISTED_LIKES + 1)
    .offset(skipped);
}

const selectReceived = preparedFor((db, viewer: LoggedInOnlooker, page: Page) =>
  selectLikers(db, viewer, page).orderBy(likes.seen, desc(likes.createdAt), desc(profiles.id)),
);

const selectMatches = preparedFor((db, viewer: LoggedInOnlooker, page: Page) =>
  selectLikers(db, viewer, page)
    .where(relationTo(viewer.member.id).isLiked)
    .orderBy(desc(matchedAt), desc(profiles.id)),
);

type LikerRow = Awaited<ReturnType<typeof selectReceived>>[number];

/** What `selectMatches` would give, for a member whose received likes are all at hand. */
function matchesAmong(received: LikerRow[]): LikerRow[] {
  return received
    .filter((row) => row.matchedAt !== null)
    .sort(
      (one, other) => Number(other.matchedAt) - Number(one.matchedAt) || other.profile.id - one.profile.id,
    );
}

export async function listLikes(ctx: MemberServices, page: number): Promise<AnswerOf<'GET /api/likes.php'>> {
  const skipped = (page - 1) * MAX_LISTED_LIKES;
  const [sent, received] = await Promise.all([
    selectSent(ctx, { skipped }),
    selectReceived(ctx, { skipped }),
  ]);
  const hasAllReceived = page === 1 && received.length <= MAX_LISTED_LIKES;
  const matches = hasAllReceived ? matchesAmong(received) : await selectMatches(ctx, { skipped });

  const asLiker = (row: LikerRow): Liker =>
    Object.assign(summaryOf(ctx, row), { like_new: !row.seen, like_automatic: row.automatic });
  const lists = { profiles: sent, liked_by: received, matches };
  return {
    profiles: sent.slice(0, MAX_LISTED_LIKES).map((row) => summaryOf(ctx, row)),
    liked_by: received.slice(0, MAX_LISTED_LIKES).map(asLiker),
    matches: matches.slice(0, MAX_LISTED_LIKES).map(asLiker),
    has_more: LISTS.filter((name) => lists[name].length > MAX_LISTED_LIKES),
    new_likes: hasAllReceived ? received.filter(({ seen }) => !seen).length : await countNewLikes(ctx),
  };
}
