import { z } from 'zod';

// docs/backups.md describes this format. Every later release must open it, so it may only grow.

export const FORMAT = 1;

export const HEADER = 'kindling-backup.json';
export const CHECKSUM = 'checksum';
export const KEY = 'secret.key';
export const TABLES = 'tables/';
export const JOBS = 'jobs/';
export const FILES = 'files/';

export const header = z.object({
  format: z.literal(FORMAT),
  created_at: z.iso.datetime(),
  /** The `when` of the database's last migration, in the journal. */
  migration: z.number(),
  /** The fingerprint of the key that sealed the database's secrets, if that is known. */
  key_check: z.string().nullable(),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.array(z.object({ name: z.string(), value: z.string(), used: z.boolean() })),
});

export type Header = z.infer<typeof header>;

export const waitingJob = z.object({ name: z.string(), data: z.looseObject({}).nullable() });

/** A reason not to back up or restore. Its message is the one line that the operator sees. */
export class BackupError extends Error {}
