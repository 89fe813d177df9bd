import type { ReleaseEvent } from '@kindling/shared/contract';
import type { ReleaseDescriptor } from '@kindling/shared/manifest';
import { boolean, index, integer, json, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { identity, moment } from '../base/database';
import type { Deployment } from './deployment';

/** One build of one package. Neither its descriptor nor its files ever change. */
export const releases = pgTable(
  'releases',
  {
    name: text().notNull(),
    id: text().notNull(),
    descriptor: json().$type<ReleaseDescriptor>().notNull(),
    /** Whether it came with the server. */
    bundled: boolean().notNull(),
    commit: text(),
    author: text(),
    /** Who is told if it is withdrawn. */
    publisherEmail: text(),
    createdAt: moment().notNull(),
    /** When it was last published, or last live for anyone. */
    wantedAt: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.name, table.id] })],
);

export type ReleaseRow = typeof releases.$inferSelect;

export const deployments = pgTable('deployments', {
  name: text().primaryKey(),
  deployment: jsonb().$type<Deployment>().notNull(),
});

export const releaseEvents = pgTable(
  'release_events',
  {
    serial: identity(),
    at: moment().notNull(),
    name: text().notNull(),
    action: text().$type<ReleaseEvent['action']>().notNull(),
    id: text(),
    replaced: text(),
    percent: integer(),
    site: text(),
    actor: text().notNull(),
    reason: text(),
  },
  (table) => [index('release_events_by_package').on(table.name, table.serial)],
);

/** How a release has fared with one visitor, over the last day. */
export const releaseReports = pgTable(
  'release_reports',
  {
    name: text().notNull(),
    id: text().notNull(),
    visitor: text().notNull(),
    /** A hash of the visitor's address, since one client can collect any number of visitor cookies. */
    source: text().notNull(),
    loads: integer().notNull(),
    errors: integer().notNull(),
    lastError: text(),
    firstAt: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.name, table.id, table.visitor] })],
);
