import type { ChatObstacle } from '@kindling/shared/contract';
import { and, eq, ne, not, or, sql, type SQL } from 'drizzle-orm';
import type { Member } from '../accounts/member';
import { accounts } from '../accounts/tables';
import { wholeRow, type OrSlot, type Slots } from '../base/database';
import { notFound, Refusal } from '../base/refusal';
import type { MemberServices, SiteServices } from '../http/context';
import { deletedName, hasLeft } from './deleted';
import { preparedFor, type Onlooker } from './onlooker';
import { conversationWith, relationTo } from './relations';
import { profiles, type ProfileRow } from './tables';

/** Who is looking: a member, or a visitor. */
export interface Viewer extends SiteServices {
  member: Member | null;
}

/** A condition on the row of `profiles` in a query. */
type Condition = SQL | undefined;

// Written without parameters, or the planner cannot match them to the partial indexes.
const active = sql`${profiles.status} = 'active'`;
export const listed = and(active, not(profiles.invisible), not(profiles.withheld));

/** The profiles of those who have neither deleted their account nor been suspended or banned. */
export const notDeleted = sql`${profiles.status} in ('disabled', 'active')`;

/** What the owner of a profile decides for each member apart: by a block, or by privacy. */
function admits(member: OrSlot<number>): Condition {
  const owner = relationTo(member);
  return and(not(owner.blocks), not(owner.isBlocked), or(not(profiles.privacy), owner.likes, owner.wrote));
}

/** Whom the owner of a profile lets see it. */
export function openTo(member: OrSlot<number>): Condition {
  const owner = relationTo(member);
  return and(
    notDeleted,
    not(profiles.withheld),
    or(active, owner.wrote),
    or(not(profiles.invisible), owner.hasChat, and(owner.likes, owner.isLiked)),
    admits(member),
  );
}

/** Those whose like a member gets to see. Short of a match, that is only a like that can be returned. */
export function likeShownTo(member: OrSlot<number>): Condition {
  const owner = relationTo(member);
  return and(owner.likes, openTo(member), active, or(not(profiles.invisible), owner.isLiked));
}

/** The profiles that exist at all for this viewer. A conversation with any of them is kept. */
export function inWorldOf({ site, member }: Onlooker): Condition {
  return and(
    eq(profiles.siteId, site.id),
    member?.account.hideFictional ? not(profiles.fictional) : undefined,
  );
}

/** The profiles that the viewer may open. */
export function visibleTo(viewer: Onlooker): Condition {
  const { member } = viewer;
  if (!member) return listedFor(viewer);
  return and(inWorldOf(viewer), or(eq(profiles.id, member.id), openTo(member.id)));
}

/** The profiles that the viewer may come across in a search. Being listed settles the rest of `openTo`. */
export function listedFor(viewer: Onlooker): Condition {
  const { member } = viewer;
  const shown = member
    ? and(ne(profiles.id, member.id), admits(member.id))
    : and(not(profiles.privacy), or(profiles.publicPages, profiles.fictional));
  return and(inWorldOf(viewer), listed, shown);
}

/** Those whose photo and town a block list shows: a block must not open a profile that is closed. */
export function picturedInBlockListOf(member: number): Condition {
  return and(listed, not(profiles.privacy), not(relationTo(member).blocks));
}

/** Whether the member's own profile meets a condition, which decides if a live event may name them. */
export async function isShown({ db, member }: MemberServices, condition: Condition): Promise<boolean> {
  return (await db.$count(profiles, and(eq(profiles.id, member.id), condition))) > 0;
}

/** How a profile stands to the viewer. */
export interface Standing {
  profile: ProfileRow;
  /** Whether there is someone to notify. */
  hasAccount: boolean;
  visible: boolean;
  blocksMe: boolean;
  blocked: boolean;
  likesMe: boolean;
  liked: boolean;
  /** The id of the conversation between them, if there is one. */
  conversation: number | null;
  /** The viewer reported it, and so may still block it if that hid it. */
  reported: boolean;
}

const selectStanding = preparedFor((db, viewer: Onlooker, { id }: Slots<{ id: number }>) => {
  const owner = viewer.member && relationTo(viewer.member.id);
  const never = sql<boolean>`false`;
  return db
    .select({
      profile: wholeRow(profiles),
      hasAccount: sql<boolean>`exists (select from ${accounts} where ${eq(accounts.id, profiles.id)})`,
      visible: sql<boolean>`${visibleTo(viewer)}`,
      blocksMe: owner?.blocks ?? never,
      blocked: owner?.isBlocked ?? never,
      likesMe: viewer.member ? sql<boolean>`${likeShownTo(viewer.member.id)}` : never,
      liked: owner?.isLiked ?? never,
      conversation: viewer.member ? conversationWith(viewer.member.id) : sql<null>`null`,
      reported: owner?.isReported ?? never,
    })
    .from(profiles)
    .where(and(eq(profiles.id, id), inWorldOf(viewer)));
});

/** Refuses alike a profile that does not exist and one whose existence the viewer may not learn of. */
export async function standingOf(viewer: Viewer, id: number): Promise<Standing> {
  const [standing] = await selectStanding(viewer, { id });
  if (standing?.conversation && hasLeft(standing.profile)) {
    const profile = { ...standing.profile, name: deletedName(viewer) };
    return { ...standing, profile, blocksMe: false, blocked: false, liked: false };
  }
  if (!standing || hasLeft(standing.profile)) throw notFound();
  if (!(
    standing.visible ||
    standing.conversation ||
    standing.blocksMe ||
    standing.blocked ||
    standing.reported
  )) {
    throw notFound();
  }
  return standing;
}

/** For what takes two. */
export async function standingOfOther(ctx: MemberServices, id: number): Promise<Standing> {
  if (id === ctx.member.id) throw new Refusal(422, 'own_profile');
  return standingOf(ctx, id);
}

export function requireVisible({ profile, visible, blocksMe }: Standing): void {
  if (blocksMe) throw new Refusal(403, 'blocked', { values: { name: profile.name } });
  if (!visible) throw notFound();
}

type ContactObstacle = Exclude<ChatObstacle, 'conversation_limit'>;

/** Why the member can neither like nor write to someone. */
export function contactObstacle(member: Member, standing: Standing): ContactObstacle | null {
  const { profile, visible, blocksMe, blocked } = standing;
  if (blocksMe || blocked) return 'blocked';
  if (!visible || profile.invisible) return 'partner_unavailable';
  if (profile.status !== 'active') return 'partner_unconfirmed';
  return member.profile.invisible ? 'self_invisible' : null;
}

export function requireContactable(member: Member, standing: Standing): void {
  if (member.profile.withheld) throw new Refusal(403, 'under_review');
  const obstacle = contactObstacle(member, standing);
  if (!obstacle) return;
  const code = standing.blocked && !standing.blocksMe ? 'blocked_by_you' : obstacle;
  throw new Refusal(403, code, { values: { name: standing.profile.name } });
}
