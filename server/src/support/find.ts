import type { ListedMember, MemberFile, MemberStatus, ParsedInputOf } from '@kindling/shared/contract';
import { ageOn, isPermitted } from '@kindling/shared/rules';
import { and, count, desc, eq, ne, or, sql, type SQL } from 'drizzle-orm';
import { nameKeyOf, normaliseEmail } from '../accounts/field-rules';
import { loadMember, type Member } from '../accounts/member';
import { accounts } from '../accounts/tables';
import { only } from '../base/database';
import { notFound } from '../base/refusal';
import type { SiteServices } from '../http/context';
import { deletions } from '../leaving/tables';
import { profiles } from '../members/tables';
import type { OfficeContext } from '../office/access';
import { holding, offsetOf } from '../office/paging';
import { albumOf } from '../photos/album';
import { presentPhoto } from '../photos/presenter';
import { todayOn } from '../sites/site';

const status = sql<MemberStatus>`case
  when ${profiles.status} in ('erased', 'suspended', 'banned') then ${profiles.status}
  when ${profiles.status} = 'deleting' then 'leaving'
  when ${profiles.withheld} then 'hidden'
  when ${profiles.status} = 'disabled' then 'unconfirmed'
  else 'active' end`;

/** A moderator's mail is sent for them, so they need no address. They can still look up one that they know. */
function seesAddresses({ actor }: OfficeContext): boolean {
  return isPermitted({ roles: actor.roles, everywhere: actor.siteIds === null }, ['support', 'finance']);
}

/** A real member of this site, erased or not. */
export async function requireMember({ db, site }: SiteServices, id: number): Promise<Member> {
  if ((await db.$count(accounts, and(eq(accounts.id, id), eq(accounts.siteId, site.id)))) === 0) {
    throw notFound();
  }
  return loadMember(db, id);
}

/** The member whom a text names in full, who comes before those who only hold it. */
function namedBy(text: string): SQL | undefined {
  const number = /^#?\s*(\d{1,15})$/.exec(text)?.[1];
  return or(
    number ? eq(accounts.id, Number(number)) : undefined,
    eq(profiles.nameKey, nameKeyOf(text)),
    eq(accounts.email, normaliseEmail(text)),
  );
}

/** The newest first. An erased member is found only by number, or by that status. */
export async function searchMembers(
  ctx: OfficeContext,
  query: ParsedInputOf<'GET /api/admin/sites/{site}/members'>['query'],
): Promise<{ rows: ListedMember[]; total: number }> {
  const { db, site } = ctx;
  const { q = '', plan } = query;
  const addresses = seesAddresses(ctx);
  const named = q ? namedBy(q) : undefined;
  const kept = ne(profiles.status, 'erased');
  const partly = or(
    holding(nameKeyOf(q), profiles.nameKey),
    addresses ? holding(normaliseEmail(q), accounts.email) : undefined,
  );
  const wanted = and(
    eq(accounts.siteId, site.id),
    or(named, and(query.status ? undefined : kept, partly)),
    query.status && eq(status, query.status),
    plan && eq(profiles.premium, plan === 'premium'),
  );
  const ofAccount = eq(profiles.id, accounts.id);
  const found = await db
    .select({ account: accounts, profile: profiles, status })
    .from(accounts)
    .innerJoin(profiles, ofAccount)
    .where(wanted)
    .orderBy(...(named ? [desc(named)] : []), desc(accounts.createdAt), desc(accounts.id))
    .limit(query.per_page)
    .offset(offsetOf(query));
  const rows = found.map(({ account, profile, status }) => ({
    id: account.id,
    name: profile.name,
    email: addresses && status !== 'erased' ? account.email : '',
    status,
    premium: profile.premium,
    credits: account.credits,
    country: profile.country,
    joined_at: account.createdAt.toISOString(),
    active_at: status === 'erased' ? null : profile.activeAt.toISOString(),
  }));
  const totals = await db
    .select({ total: count() })
    .from(accounts)
    .innerJoin(profiles, ofAccount)
    .where(wanted);
  return { rows, ...only(totals) };
}

/** Sexuality and interests are left out: no task of the back office needs them. */
export async function memberFile(ctx: OfficeContext, id: number): Promise<MemberFile> {
  const [found] = await ctx.db
    .select({ profile: profiles, account: accounts, status, eraseAt: deletions.eraseAt })
    .from(profiles)
    .leftJoin(accounts, eq(accounts.id, profiles.id))
    .leftJoin(deletions, eq(deletions.accountId, profiles.id))
    .where(and(eq(profiles.id, id), eq(profiles.siteId, ctx.site.id)));
  if (!found) throw notFound();
  if (found.status === 'erased') return { id, status: 'erased', profile: null, account: null };

  const { profile, account, eraseAt } = found;
  const album = await albumOf(ctx.db, id);
  return {
    id,
    status: found.status,
    profile: {
      ...profile,
      looking_for: profile.lookingFor,
      date_of_birth: profile.dateOfBirth,
      age: ageOn(todayOn(ctx), profile.dateOfBirth),
      photos: album.map((photo) => ({ ...presentPhoto(photo), withheld: photo.withheld })),
    },
    account: account && {
      email: seesAddresses(ctx) ? account.email : '',
      confirmed: account.status === 'active',
      language: account.language,
      credits: account.credits,
      joined_at: account.createdAt.toISOString(),
      active_at: profile.activeAt.toISOString(),
      mail_stopped_by: account.notificationsDisabled,
      erase_at: eraseAt?.toISOString() ?? null,
    },
  };
}
