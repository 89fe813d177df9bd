import type { AnswerOf, Liker } from '@kindling/shared/contract';
import { MAX_LISTED_LIKES } from '@kindling/shared/rules';
import { and, desc, eq, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Db, Slots } from '../base/database';
import type { MemberServices } from '../http/context';
import { preparedFor, type LoggedInOnlooker } from '../members/onlooker';
import { summariser, summaryColumns } from '../members/presenter';
import { profiles } from '../members/tables';
import { visibleTo } from '../members/visibility';
import { countNewLikes, receivedBy } from './counts';
import { likes } from './tables';

const LISTS = ['profiles', 'liked_by', 'matches'] as const;

const returned = alias(likes, 'returned');

type Page = Slots<{ skipped: number }>;

function selectLikes(db: Db, join: SQL | undefined, { skipped }: Page) {
  return db
    .select({ profile: summaryColumns, seen: likes.seen, automatic: likes.automatic })
    .from(likes)
    .innerJoin(profiles, join)
    .limit(MAX_LISTED_LIKES + 1)
    .offset(skipped);
}

const selectSent = preparedFor((db, viewer: LoggedInOnlooker, page: Page) =>
  selectLikes(
    db,
    and(eq(likes.likerId, viewer.member.id), eq(profiles.id, likes.likedId), visibleTo(viewer)),
    page,
  ).orderBy(desc(likes.createdAt), desc(profiles.id)),
);

const selectReceived = preparedFor((db, viewer: LoggedInOnlooker, page: Page) =>
  selectLikes(db, receivedBy(viewer), page).orderBy(likes.seen, desc(likes.createdAt), desc(profiles.id)),
);

const selectMatches = preparedFor((db, viewer: LoggedInOnlooker, page: Page) =>
  selectLikes(db, receivedBy(viewer), page)
    .innerJoin(returned, and(eq(returned.likerId, viewer.member.id), eq(returned.likedId, profiles.id)))
    .orderBy(desc(sql`greatest(${likes.createdAt}, ${returned.createdAt})`), desc(profiles.id)),
);

export async function listLikes(ctx: MemberServices, page: number): Promise<AnswerOf<'GET /api/likes.php'>> {
  const skipped = (page - 1) * MAX_LISTED_LIKES;
  const [sent, received, matches] = await Promise.all([
    selectSent(ctx, { skipped }),
    selectReceived(ctx, { skipped }),
    selectMatches(ctx, { skipped }),
  ]);
  const summarise = await summariser(ctx, [...sent, ...received, ...matches]);
  const asLiker = (row: (typeof received)[number]): Liker =>
    Object.assign(summarise(row), { like_new: !row.seen, like_automatic: row.automatic });
  const lists = { profiles: sent, liked_by: received, matches };
  const hasAllReceived = page === 1 && received.length <= MAX_LISTED_LIKES;
  return {
    profiles: sent.slice(0, MAX_LISTED_LIKES).map(summarise),
    liked_by: received.slice(0, MAX_LISTED_LIKES).map(asLiker),
    matches: matches.slice(0, MAX_LISTED_LIKES).map(asLiker),
    has_more: LISTS.filter((name) => lists[name].length > MAX_LISTED_LIKES),
    new_likes: hasAllReceived ? received.filter(({ seen }) => !seen).length : await countNewLikes(ctx),
  };
}
