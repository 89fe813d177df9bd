import { integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { identity, moment, reference } from '../base/database';
import type { Logos } from './logos';
import type { GivenSiteSettings } from './settings';

export const sites = pgTable('sites', {
  id: identity(),
  domain: text().notNull().unique(),
  /** Where links in mail lead, such as `https://example.com`. */
  origin: text().notNull(),
  settings: jsonb().$type<GivenSiteSettings>().notNull(),
  logos: jsonb().$type<Logos>().notNull().default({}),
  version: integer().notNull().default(0),
  createdAt: moment().notNull(),
});

/** Every host name that a site answers on: its domain and its aliases. */
export const siteHosts = pgTable('site_hosts', {
  host: text().primaryKey(),
  siteId: reference()
    .notNull()
    .references(() => sites.id),
});
