import type { Gender, SoughtGender } from '@kindling/shared/contract';
import type { Interest, TraitValue } from '@kindling/shared/rules';
import { sql } from 'drizzle-orm';
import { boolean, date, index, integer, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { identity, moment, reference } from '../base/database';
import { sites } from '../sites/tables';

/** What others can see of a member. A fictional profile has no account beside it. */
export const profiles = pgTable(
  'profiles',
  {
    id: identity(),
    siteId: reference()
      .notNull()
      .references(() => sites.id),
    name: text().notNull(),
    /** The name after normalisation and case folding. */
    nameKey: text().notNull(),
    /** `disabled` until the address is confirmed; `deleting` while it can be restored, then `erased`. */
    status: text().$type<'disabled' | 'active' | 'suspended' | 'banned' | 'deleting' | 'erased'>().notNull(),
    fictional: boolean().notNull().default(false),
    premium: boolean().notNull().default(false),
    gender: text().$type<Gender>().notNull(),
    lookingFor: text().$type<SoughtGender>().notNull(),
    /** The ages that the member looks for. Null leaves that end open. */
    soughtMinAge: integer(),
    soughtMaxAge: integer(),
    dateOfBirth: date().notNull(),
    country: text().notNull(),
    region: text(),
    city: text(),
    about: text().notNull().default(''),
    interests: text().array().$type<Interest[]>().notNull().default([]),
    relationshipStatus: text().$type<TraitValue<'relationship_status'>>(),
    sexuality: text().$type<TraitValue<'sexuality'>>(),
    bodyType: text().$type<TraitValue<'body_type'>>(),
    hairColor: text().$type<TraitValue<'hair_color'>>(),
    eyeColor: text().$type<TraitValue<'eye_color'>>(),
    tattoos: text().$type<TraitValue<'tattoos'>>(),
    /** When they agreed that their sexuality and sexual interests are kept. Without it there are none. */
    sensitiveConsentAt: moment(),
    invisible: boolean().notNull().default(false),
    privacy: boolean().notNull().default(false),
    /** Hidden from everyone else by an urgent report, or by staff. */
    withheld: boolean().notNull().default(false),
    publicPages: boolean().notNull().default(false),
    activeAt: moment().notNull(),
  },
  (table) => {
    const { id, siteId, gender, country, region, dateOfBirth, activeAt } = table;
    const listed = sql`status = 'active' and not invisible and not withheld`;
    // With these at its end, an index can count a search without reading the table.
    const shown = [table.privacy, table.fictional, table.publicPages];
    return [
      unique('profiles_name').on(siteId, table.nameKey),
      index('profiles_search_site')
        .on(siteId, gender, activeAt, id, dateOfBirth, ...shown)
        .where(listed),
      index('profiles_search_country')
        .on(siteId, gender, country, activeAt, id, dateOfBirth, ...shown)
        .where(listed),
      index('profiles_search_region')
        .on(siteId, gender, country, region, activeAt, id, dateOfBirth, ...shown)
        .where(listed),
      index('profiles_search_age')
        .on(siteId, gender, dateOfBirth, id, ...shown)
        .where(listed),
      index('profiles_search_rare')
        .on(siteId, gender, country, dateOfBirth, region, id, ...shown)
        .where(listed),
      index('profiles_suspended')
        .on(id)
        .where(sql`status = 'suspended'`),
      index('profiles_fictional')
        .on(siteId)
        .where(sql`fictional`),
    ];
  },
);

export type ProfileRow = typeof profiles.$inferSelect;

// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- Drizzle derives row types from it.
export const profileReference = () =>
  reference()
    .notNull()
    .references(() => profiles.id, { onDelete: 'cascade' });

export const blocks = pgTable(
  'blocks',
  { blockerId: profileReference(), blockedId: profileReference(), createdAt: moment().notNull() },
  (table) => [
    primaryKey({ columns: [table.blockerId, table.blockedId] }),
    index('blocks_by_blocked').on(table.blockedId, table.blockerId),
  ],
);
