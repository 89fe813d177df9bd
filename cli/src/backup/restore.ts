import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { readConfig } from '@kindling/server';
import { restore } from '@kindling/server/backup';
import { BUNDLED } from '../bundled';
import { CommandError, minuteOf } from '../output';
import { settingsFile } from '../settings-file';
import { attempt, describeContents } from './outcome';

export function restoreBackup(given: string, flags: { keepFiles?: boolean }): Promise<void> {
  return attempt('restore', async (signal) => {
    const file = resolve(given);
    const found = await stat(file).catch(() => undefined);
    if (!found?.isFile()) throw new CommandError(`There is no file ${file}.`);

    const config = readConfig(process.env);
    const restored = await restore(file, { config, migrations: BUNDLED.migrations, signal, ...flags });
    const { header, migrated, leftOut, needsKey } = restored;
    const target = config.DATABASE_URL ? 'PostgreSQL' : `the embedded database in ${config.DATA_DIR}`;
    console.log(`Restored ${describeContents(restored)} of ${minuteOf(header.created_at)} to ${target}.`);
    if (migrated > 0)
      console.log('The backup was of an older release, and its data is now migrated to this one.');
    for (const what of leftOut)
      console.warn(`Warning: ${what} was left out, since this release has no such one.`);
    if (needsKey) {
      console.warn(
        `Warning: the server needs the SECRET_KEY of the installation that made the backup. Put it in ${settingsFile()}.`,
      );
    }
  });
}
