import { DEFAULT_LANGUAGE, languageOf, latestBirthDate } from '@kindling/shared/rules';
import { nameKeyOf } from '../../accounts/field-rules';
import { accounts } from '../../accounts/tables';
import { DAY, fromNow, HOUR } from '../../base/clock';
import { only } from '../../base/database';
import { randomToken } from '../../base/tokens';
import type { SiteServices } from '../../http/context';
import { profiles } from '../../members/tables';
import { traitColumns } from '../../members/traits';
import { photos } from '../../photos/tables';
import { todayOn } from '../../sites/site';
import { Dice, inTurn } from '../dice';
import { demoPortraits } from '../tables';
import { CAST } from './cast';
import { addressOf } from './credentials';
import type { Person } from './people';
import { demoSiteOf } from './sites';

export const HISTORY_DAYS = 30;

/** Longer ago than anything that they have done. */
const JOINED_DAYS_AGO = { min: 30, max: 300 };
/** A premium member has been here long enough for the orders and debits that they are given. */
const PREMIUM_DAYS = 19;

export interface Resident extends Person {
  id: number;
  joinedAt: Date;
}

/** Someone who has no part in the tour, so that history may be made up for them. */
export function isExtra({ site }: SiteServices, { name }: Person): boolean {
  const featured = Object.values(demoSiteOf(site)?.featured ?? {});
  return !featured.includes(name) && CAST.every((character) => character.name !== name);
}

/** Half of the extras are new, so that the last month has sign-ups and first sales. */
function joiningOf(tx: SiteServices, person: Person): Date {
  const dice = new Dice(person.name);
  const longAgo = dice.between(JOINED_DAYS_AGO.min, JOINED_DAYS_AGO.max) * DAY;
  const lately = dice.between(person.kind === 'premium' ? PREMIUM_DAYS * 24 : 0, HISTORY_DAYS * 24) * HOUR;
  const isNew = person.kind !== 'fictional' && isExtra(tx, person) && dice.oneIn(2) && lately >= person.idle;
  return fromNow(tx.clock, -(isNew ? lately : longAgo));
}

/** Their last birthday was between a day and a year ago. */
function dateOfBirth(tx: SiteServices, { name, age }: Person): string {
  const latest = Date.parse(latestBirthDate(todayOn(tx), age));
  return new Date(latest - new Dice(name).between(1, 300) * DAY).toISOString().slice(0, 10);
}

export async function insertProfiles(tx: SiteServices, people: Person[]): Promise<Resident[]> {
  const values = people.map((person) => ({
    siteId: tx.site.id,
    name: person.name,
    nameKey: nameKeyOf(person.name),
    status: 'active' as const,
    fictional: person.kind === 'fictional',
    premium: person.kind === 'premium',
    gender: person.gender,
    lookingFor: person.lookingFor,
    dateOfBirth: dateOfBirth(tx, person),
    country: person.country.code,
    region: person.town && person.country.towns[person.town],
    city: person.town,
    about: person.about,
    interests: person.interests,
    ...traitColumns(person.traits),
    sensitiveConsentAt: person.traits.sexuality ? joiningOf(tx, person) : null,
    publicPages: person.publicPages,
    activeAt: fromNow(tx.clock, -person.idle),
  }));
  const rows = await tx.db
    .insert(profiles)
    .values(values)
    .returning({ id: profiles.id, name: profiles.name });
  return people.map((person) => ({
    ...person,
    id: only(rows.filter((row) => row.name === person.name)).id,
    joinedAt: joiningOf(tx, person),
  }));
}

/** Their balances are zero. */
export async function insertAccounts(
  tx: SiteServices,
  members: Resident[],
  passwordHash: string,
): Promise<void> {
  await tx.db.insert(accounts).values(
    members.map(({ id, name, joinedAt }) => ({
      id,
      siteId: tx.site.id,
      email: addressOf(name),
      passwordHash,
      status: 'active' as const,
      language: languageOf(tx.site.settings.domain_language) ?? DEFAULT_LANGUAGE,
      createdAt: joinedAt,
    })),
  );
}

/** Rows only: a file is drawn when it is first asked for. */
export async function insertPhotos({ db }: SiteServices, residents: Resident[]): Promise<void> {
  const values = residents.flatMap(({ id, portraits, joinedAt }) =>
    portraits.map((_, position) => ({
      profileId: id,
      position,
      key: randomToken(),
      blurredKey: randomToken(),
      createdAt: joinedAt,
    })),
  );
  const rows = await db.insert(photos).values(values).returning();
  const portraitsOf = new Map(residents.map(({ id, portraits }) => [id, portraits]));
  await db.insert(demoPortraits).values(
    rows.map(({ id, profileId, position }) => ({
      photoId: id,
      portrait: inTurn(portraitsOf.get(profileId) ?? [], position),
    })),
  );
}
