import type { ReleaseDescriptor } from '@kindling/shared/manifest';
import { boolean, json, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { moment } from '../base/database';

/** One build of one package. Neither it nor its files ever change. */
export const releases = pgTable(
  'releases',
  {
    name: text().notNull(),
    id: text().notNull(),
    descriptor: json().$type<ReleaseDescriptor>().notNull(),
    /** Whether it came with the server. */
    bundled: boolean().notNull(),
    createdAt: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.name, table.id] })],
);

/** Which release of a package visitors get. */
export const deployments = pgTable('deployments', {
  name: text().primaryKey(),
  liveId: text().notNull(),
});
