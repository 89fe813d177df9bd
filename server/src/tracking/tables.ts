import type { NetworkValue, PostbackEvent } from '@kindling/shared/rules';
import { boolean, index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { accounts } from '../accounts/tables';
import { identity, moment, reference } from '../base/database';
import { sites } from '../sites/tables';

const siteReference = () =>
  reference()
    .notNull()
    .references(() => sites.id);

/** The affiliate networks that a site knows. */
export const networks = pgTable(
  'networks',
  {
    id: identity(),
    siteId: siteReference(),
    /** What its links give as `network`, in lower case. */
    code: text().notNull(),
    name: text().notNull(),
    /** It counts as unknown, its key opens nothing, and it is sent no postbacks. */
    disabled: boolean().notNull().default(false),
    /** The template of an address for each event that it wants to hear of. */
    postbacks: jsonb().$type<Partial<Record<PostbackEvent, string>>>().notNull().default({}),
    /** What it replaces in a link, in its own notation. */
    placeholders: jsonb().$type<Partial<Record<NetworkValue, string>>>().notNull().default({}),
    version: integer().notNull().default(0),
    createdAt: moment().notNull(),
  },
  (table) => [unique('networks_code').on(table.siteId, table.code)],
);

/** How a member first came to the site. One who came with no tracking values has no row. */
export const attributions = pgTable(
  'attributions',
  {
    accountId: reference()
      .primaryKey()
      .references(() => accounts.id, { onDelete: 'cascade' }),
    /** Null if the link named no network that the site knew at sign-up. */
    networkId: reference().references(() => networks.id),
    source: jsonb().$type<Record<string, string>>().notNull(),
  },
  (table) => [index('attributions_by_network').on(table.networkId)],
);

/** One stretch of time that someone looked at a page. It names nobody. */
export const pageStays = pgTable(
  'page_stays',
  {
    id: identity(),
    siteId: siteReference(),
    page: text().notNull(),
    seconds: integer().notNull(),
    interacted: boolean().notNull(),
    endedAt: moment().notNull(),
  },
  (table) => [index('page_stays_by_end').on(table.endedAt)],
);
