import { sql } from 'drizzle-orm';
import { check, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { identity, moment } from '../base/database';

/** Who runs a site. Several sites can name the same one in their `company_id`. */
export const companies = pgTable(
  'companies',
  {
    id: identity(),
    name: text().notNull(),
    /** The street, number and postal code. */
    address: text().notNull(),
    city: text().notNull(),
    country: text().notNull(),
    registrationNumber: text().notNull(),
    tradenames: text().array().notNull().default([]),
    vatNumbers: text().array().notNull().default([]),
    supportPhone: text().notNull().default(''),
    /** The percentage offered to a member who is about to leave; 0 means no offer. */
    deleteDiscount: integer().notNull().default(0),
    version: integer().notNull().default(0),
    addedAt: moment().notNull(),
  },
  () => [check('companies_delete_discount', sql`delete_discount between 0 and 100`)],
);
