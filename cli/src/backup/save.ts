import { randomUUID } from 'node:crypto';
import { open, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { addAbortSignal, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { readConfig } from '@kindling/server';
import { backUp, inspectBackup } from '@kindling/server/backup';
import { readConnection } from '@kindling/server/connection';
import { CommandError } from '../output';
import { download, NoServer } from '../remote-server';
import { dataDir } from '../settings-file';
import { attempt, describeContents } from './outcome';

/** Only the server may open its embedded database, and it knows best which database it runs on. */
async function askServer(): Promise<AsyncIterable<Uint8Array> | undefined> {
  const { KINDLING_URL, DATABASE_URL } = process.env;
  const ask = (): Promise<AsyncIterable<Uint8Array>> => download('/api/admin/backup');
  if (KINDLING_URL) return ask();
  if (DATABASE_URL?.trim() || !(await readConnection(dataDir()))) return undefined;
  return ask().catch((error: unknown) => {
    if (error instanceof NoServer) return undefined;
    throw error;
  });
}

/** Gives where the backup came from. */
async function write(to: Writable): Promise<string> {
  const archive = await askServer();
  if (archive) {
    await pipeline(archive, to).catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).syscall) throw error;
      throw new CommandError('The server broke off the backup. Its log says why.');
    });
    return 'the running server';
  }
  const config = readConfig(process.env);
  await backUp(config, to);
  const database = config.DATABASE_URL ? 'PostgreSQL' : 'the embedded database';
  return `${database} and ${config.S3_URL ?? join(config.DATA_DIR, 'files')}`;
}

export function saveBackup(given: string): Promise<void> {
  return attempt('backup', async (signal) => {
    const file = resolve(given);
    const existing = await stat(file).catch(() => undefined);
    if (existing && !existing.isFile()) throw new CommandError(`${file} is not a file: name one to write.`);

    const unfinished = join(dirname(file), `.${basename(file)}.${randomUUID()}`);
    const handle = await open(unfinished, 'wx', 0o600).catch(() => {
      throw new CommandError(`${dirname(file)} is not a folder that this user can write to.`);
    });
    try {
      // Whoever writes learns of a failure by the write that fails.
      const stream = handle.createWriteStream({ flush: true }).on('error', () => undefined);
      const source = await write(addAbortSignal(signal, stream));
      const contents = await inspectBackup(unfinished, signal);
      await rename(unfinished, file);
      console.log(`Saved ${describeContents(contents)} from ${source} in ${file}.`);
      if (!contents.key)
        console.log('SECRET_KEY is not in it, and is needed to use it. Keep a copy elsewhere.');
    } finally {
      await handle.close();
      await rm(unfinished, { force: true });
    }
  });
}
