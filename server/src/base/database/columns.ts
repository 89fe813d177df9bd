import { bigint, timestamp } from 'drizzle-orm/pg-core';

/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- Drizzle derives row types from these builders' inferred types. */

export const identity = () => bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity();

export const reference = () => bigint({ mode: 'number' });

/** Always written from the injected clock, so it has no default. */
export const moment = () => timestamp({ withTimezone: true });
