import type { Profile, ProfileSummary, ShownPhoto } from '@kindling/shared/contract';
import { ageOn, FREE_PHOTOS, PREMIUM_PHOTOS, TRAIT_NAMES, type ProfileField } from '@kindling/shared/rules';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Slots } from '../base/database';
import { likes } from '../likes/tables';
import { isShownTo, mainPhoto, presentMainPhoto, presentPhoto, type MainPhoto } from '../photos/presenter';
import { photos } from '../photos/tables';
import { findRegion } from '../sites/regions';
import { todayOn } from '../sites/site';
import { deletedSummary, hasLeft } from './deleted';
import { preparedFor, type Onlooker } from './onlooker';
import { relationTo } from './relations';
import { profiles, type ProfileRow } from './tables';
import { traitsOf } from './traits';
import type { Standing, Viewer } from './visibility';

const UNLOCKED_PHOTOS = { visitor: 1, free: 2 };

export function ifShown<Value>(
  { site }: Pick<Viewer, 'site'>,
  field: ProfileField,
  value: Value,
): Value | null {
  return site.settings.visible_profile_fields.includes(field) ? value : null;
}

const { id, name, status, gender, dateOfBirth, country, city, fictional, premium } = profiles;

/** What a summary is made of. A long list is much quicker with these than with whole rows. */
export const summaryColumns = { id, name, status, gender, dateOfBirth, country, city, fictional, premium };
export type SummaryRow = Pick<ProfileRow, keyof typeof summaryColumns>;

interface Extras {
  photo: MainPhoto | null;
  liked: boolean;
}

/** What a summary needs from other tables. A statement that selects these saves `summariser` its own. */
export function extrasFor({ member }: Onlooker): { [Name in keyof Extras]: SQL<Extras[Name]> } {
  return { photo: mainPhoto, liked: member ? relationTo(member.id).isLiked : sql`false` };
}

const selectExtras = preparedFor((db, viewer: Onlooker, { ids }: Slots<{ ids: number[] }>) =>
  db
    .select({ id, ...extrasFor(viewer) })
    .from(profiles)
    .where(sql`${id} = any(${ids})`),
);

interface Shown {
  profile: SummaryRow;
  /** False for a chat partner whose profile is closed to the viewer: no photo, no town. */
  visible?: boolean;
}

/** For a row that was selected with `extrasFor`. */
export function summaryOf(
  viewer: Viewer,
  { profile, visible = true, photo, liked }: Shown & Extras,
): ProfileSummary {
  if (hasLeft(profile)) return deletedSummary(viewer, profile.id);
  return {
    id: profile.id,
    name: profile.name,
    age: ifShown(viewer, 'age', ageOn(todayOn(viewer), profile.dateOfBirth)),
    gender: ifShown(viewer, 'gender', profile.gender),
    country: ifShown(viewer, 'country', profile.country),
    city: visible && !profile.fictional ? ifShown(viewer, 'city', profile.city) : null,
    main_image: visible ? presentMainPhoto(photo, viewer.member?.id) : null,
    fictional: profile.fictional,
    premium: profile.premium,
    unconfirmed: profile.status === 'disabled',
    liked,
  };
}

/** Loads at once what the summaries of these profiles need, and gives the function that makes each. */
export async function summariser(viewer: Viewer, rows: Shown[]): Promise<(shown: Shown) => ProfileSummary> {
  const ids = [...new Set(rows.map(({ profile }) => profile.id))];
  const found = ids.length > 0 ? await selectExtras(viewer, { ids }) : [];
  const extras = new Map(found.map((row) => [row.id, row]));
  return ({ profile, visible = true }) => {
    const { photo = null, liked = false } = extras.get(profile.id) ?? {};
    return summaryOf(viewer, { profile, visible, photo, liked });
  };
}

export async function presentSummaries(viewer: Viewer, found: SummaryRow[]): Promise<ProfileSummary[]> {
  const rows = found.map((profile) => ({ profile }));
  return rows.map(await summariser(viewer, rows));
}

export async function presentSummary(viewer: Viewer, standing: Standing): Promise<ProfileSummary> {
  const summarise = await summariser(viewer, [standing]);
  return summarise(standing);
}

function unlockedPhotos({ member }: Viewer, owner: ProfileRow): number {
  if (!member) return UNLOCKED_PHOTOS.visitor;
  return member.profile.premium || member.id === owner.id ? Infinity : UNLOCKED_PHOTOS.free;
}

async function presentPhotos(viewer: Viewer, owner: ProfileRow): Promise<ShownPhoto[]> {
  const rows = await viewer.db
    .select()
    .from(photos)
    .where(eq(photos.profileId, owner.id))
    .orderBy(photos.position)
    .limit(owner.premium ? PREMIUM_PHOTOS : FREE_PHOTOS);
  return rows.flatMap((row, index): ShownPhoto | [] => {
    // It keeps its place in the count, or reporting a photo would unlock the next.
    if (!isShownTo(row, viewer.member?.id)) return [];
    if (index < unlockedPhotos(viewer, owner)) return { ...presentPhoto(row), locked: false };
    const blurred = `${row.blurredKey}.webp`;
    return { id: row.id, filename: blurred, thumb_filename: blurred, locked: true };
  });
}

async function likesAutomatically({ db, member }: Viewer, { profile, likesMe }: Standing): Promise<boolean> {
  if (!member || !likesMe) return false;
  const like = and(eq(likes.likerId, profile.id), eq(likes.likedId, member.id), likes.automatic);
  return (await db.$count(likes, like)) > 0;
}

function presentTraits(viewer: Viewer, profile: ProfileRow): Profile['traits'] {
  const traits = traitsOf(profile);
  const shown = TRAIT_NAMES.filter((name) => ifShown(viewer, name, traits[name]));
  return Object.fromEntries(shown.map((name) => [name, traits[name]]));
}

export async function presentProfile(viewer: Viewer, standing: Standing): Promise<Profile> {
  const { profile } = standing;
  const region = findRegion(profile.country, profile.region)?.name ?? null;
  return {
    ...(await presentSummary(viewer, standing)),
    region: profile.fictional ? null : ifShown(viewer, 'region', region),
    about: ifShown(viewer, 'about', profile.about) ?? '',
    interests: ifShown(viewer, 'interests', profile.interests) ?? [],
    traits: presentTraits(viewer, profile),
    photos: await presentPhotos(viewer, profile),
    likes_me: standing.likesMe,
    like_automatic: await likesAutomatically(viewer, standing),
  };
}
