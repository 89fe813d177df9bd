import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { DRIZZLE_OPTIONS, type Database } from './database';
import { lockFolder } from './folder-lock';

/** Opens, and on the first start creates, the embedded database in the data folder. */
export async function openEmbedded(dataDir: string, migrationsFolder: string): Promise<Database> {
  const unlock = await lockFolder(dataDir);
  try {
    const folder = join(dataDir, 'database');
    if (!existsSync(folder)) await create(folder);
    const database = await onPglite(await PGlite.create(folder), migrationsFolder);
    return { ...database, close: () => database.close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}

/** A start that is interrupted here must not leave half a database under the real name. */
async function create(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  await rename(unfinished, folder);
}

export async function onPglite(client: PGlite, migrationsFolder: string): Promise<Database> {
  const db = drizzle(client, DRIZZLE_OPTIONS);
  await migrate(db, { migrationsFolder });
  return {
    db,
    // Drizzle only queries the client that it is given, which a transaction can do as well.
    transaction: (work) =>
      client.transaction((tx) => work(drizzle({ client: tx as unknown as PGlite, ...DRIZZLE_OPTIONS }))),
    // A failed batch would leave the only connection in an aborted transaction, so ours replaces its own.
    batch: (text) =>
      client.transaction(async (tx) => {
        const results = await tx.exec(text.replace(/^\s*BEGIN;|COMMIT;\s*$/g, ''));
        return { rows: results.at(-1)?.rows ?? [] };
      }),
    alone: (_name, work) => work(),
    async listen(channel, onPayload) {
      await client.listen(channel, onPayload);
    },
    close: () => client.transaction(() => Promise.resolve()).then(() => client.close()),
  };
}
