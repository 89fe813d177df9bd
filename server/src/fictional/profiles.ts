import type { FictionalProfile, ListedFictional, ParsedInputOf } from '@kindling/shared/contract';
import { ageOn } from '@kindling/shared/rules';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import { notFound } from '../base/refusal';
import { chats } from '../chat/tables';
import type { SiteServices } from '../http/context';
import { profiles, type ProfileRow } from '../members/tables';
import { holding, offsetOf } from '../office/paging';
import { presentOwnProfile } from '../own-profile/presenter';
import { albumOf } from '../photos/album';
import { mainPhotos, presentPhoto } from '../photos/presenter';
import { todayOn } from '../sites/site';
import { fictionalFiles } from './tables';

/** Every query of this folder starts from here, so none can reach a real member's profile. */
export function fictionalOn({ site }: SiteServices): SQL | undefined {
  return and(eq(profiles.siteId, site.id), profiles.fictional);
}

export async function lockFictional(tx: SiteServices, id: number): Promise<ProfileRow> {
  const [profile] = await tx.db
    .select()
    .from(profiles)
    .where(and(fictionalOn(tx), eq(profiles.id, id)))
    .for('no key update');
  if (!profile) throw notFound();
  return profile;
}

/** For a change that is not made in the profile's form, so that a form which is open cannot undo it. */
export async function outdateForms({ db }: SiteServices, profileId: number): Promise<void> {
  await db
    .insert(fictionalFiles)
    .values({ profileId, notes: '', version: 1 })
    .onConflictDoUpdate({
      target: fictionalFiles.profileId,
      set: { version: sql`${fictionalFiles.version} + 1` },
    });
}

export async function findFictional(ctx: SiteServices, id: number): Promise<FictionalProfile> {
  const [found] = await ctx.db
    .select({ profile: profiles, file: fictionalFiles })
    .from(profiles)
    .leftJoin(fictionalFiles, eq(fictionalFiles.profileId, profiles.id))
    .where(and(fictionalOn(ctx), eq(profiles.id, id)));
  if (!found) throw notFound();
  const { profile, file } = found;
  return {
    ...presentOwnProfile(profile),
    id,
    country: profile.country,
    age: ageOn(todayOn(ctx), profile.dateOfBirth),
    notes: file?.notes ?? '',
    version: file?.version ?? 0,
    retired: profile.invisible,
    withheld: profile.withheld,
    photos: (await albumOf(ctx.db, id)).map(presentPhoto),
  };
}

export async function listFictional(
  ctx: SiteServices,
  query: ParsedInputOf<'GET /api/admin/sites/{site}/fictional-profiles'>['query'],
): Promise<{ rows: ListedFictional[]; total: number }> {
  const { db } = ctx;
  const wanted = and(
    fictionalOn(ctx),
    holding(query.q, profiles.name),
    query.status && eq(profiles.invisible, query.status === 'retired'),
  );
  const found = await db
    .select({ profile: profiles, conversations: db.$count(chats, eq(chats.profileId, profiles.id)) })
    .from(profiles)
    .where(wanted)
    .orderBy(profiles.invisible, profiles.nameKey)
    .limit(query.per_page)
    .offset(offsetOf(query));
  const images = await mainPhotos(
    db,
    found.map(({ profile }) => profile.id),
  );
  const rows = found.map(({ profile, conversations }) => ({
    ...profile,
    age: ageOn(todayOn(ctx), profile.dateOfBirth),
    retired: profile.invisible,
    conversations,
    photo: images.get(profile.id)?.thumb_filename ?? null,
  }));
  return { rows, total: await db.$count(profiles, wanted) };
}
