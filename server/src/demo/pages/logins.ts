import type { Photo } from '@kindling/shared/contract';
import { and, desc, eq, gte, lt, max, ne, or, sql, type SQL } from 'drizzle-orm';
import { nameKeyOf } from '../../accounts/field-rules';
import { accounts } from '../../accounts/tables';
import { chats, messages } from '../../chat/tables';
import type { SiteContext } from '../../http/context';
import { likes } from '../../likes/tables';
import { profiles, type ProfileRow } from '../../members/tables';
import { mainPhotos } from '../../photos/presenter';
import { sites } from '../../sites/tables';
import { addressOf } from '../seed/credentials';

const MOST_OFFERED = 8;

/** A member whom the guide offers to log in as. */
export interface Login {
  profile: ProfileRow;
  email: string;
  credits: number;
  photo: Photo | undefined;
  /** Whether whoever is logged in now has liked them or written to them. */
  contacted: boolean;
}

/** When the logged-in member last liked the row's member or wrote to them; null for never. */
function contactedAt({ db, member }: SiteContext): SQL {
  if (!member) return sql`null::timestamptz`;
  const liked = db
    .select({ at: likes.createdAt })
    .from(likes)
    .where(and(eq(likes.likerId, member.id), eq(likes.likedId, profiles.id)));
  const wrote = db
    .select({ at: max(messages.sentAt) })
    .from(chats)
    .innerJoin(messages, eq(messages.conversationId, chats.conversationId))
    .where(
      and(eq(chats.profileId, member.id), eq(chats.partnerId, profiles.id), eq(messages.senderId, member.id)),
    );
  return sql`greatest(${liked}, ${wrote})`;
}

async function selectLogins(ctx: SiteContext, condition: SQL | undefined): Promise<Login[]> {
  const contact = contactedAt(ctx);
  const rows = await ctx.db
    .select({
      profile: profiles,
      email: accounts.email,
      credits: accounts.credits,
      contacted: sql<boolean>`${contact} is not null`,
    })
    .from(accounts)
    .innerJoin(profiles, eq(profiles.id, accounts.id))
    .innerJoin(sites, eq(sites.id, accounts.siteId))
    .where(and(eq(accounts.siteId, ctx.site.id), condition))
    .orderBy(sql`${contact} desc nulls last`, desc(profiles.activeAt), desc(profiles.id))
    .limit(MOST_OFFERED);
  const photos = await mainPhotos(
    ctx.db,
    rows.map((row) => row.profile.id),
  );
  return rows.map((row) => ({ ...row, photo: photos.get(row.profile.id) }));
}

function notCurrent({ member }: SiteContext): SQL | undefined {
  return member ? ne(accounts.id, member.id) : undefined;
}

export async function seededLogin(ctx: SiteContext, name: string): Promise<Login | undefined> {
  const [login] = await selectLogins(ctx, eq(accounts.email, addressOf(name)));
  return login;
}

/** The seed dates its accounts back, so only those made by signing up are younger than their site. */
export function signedUpLogins(ctx: SiteContext): Promise<Login[]> {
  return selectLogins(ctx, and(gte(accounts.createdAt, sites.createdAt), notCurrent(ctx)));
}

/** Anyone with this in their name; without a name, seeded members. Those last contacted come first. */
export function findLogins(ctx: SiteContext, name: string): Promise<Login[]> {
  const key = nameKeyOf(name);
  // Seeded addresses spell the name without its accents.
  const named = or(sql`strpos(${profiles.nameKey}, ${key}) > 0`, sql`starts_with(${accounts.email}, ${key})`);
  return selectLogins(ctx, and(key ? named : lt(accounts.createdAt, sites.createdAt), notCurrent(ctx)));
}
