import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../base/config';
import type { Db } from '../base/database';
import { KEY_FILE } from '../base/sealed';
import { boundKeyCheck, keyCheckOf } from '../setup/secret-key';
import type { Contents } from './contents';
import { BackupError } from './format';

async function keyInFolder({ DATA_DIR }: Config): Promise<string | undefined> {
  return (await readFile(join(DATA_DIR, KEY_FILE), 'utf8').catch(() => '')).trim() || undefined;
}

const checkOf = (SECRET_KEY: string): string => keyCheckOf({ SECRET_KEY, DATA_DIR: '' });

/** An installation's key stays out of its backups. A demo made its own, which no one has a copy of. */
export async function keyToBackUp(db: Db, config: Config): Promise<{ check: string | null; key?: string }> {
  const bound = await boundKeyCheck(db);
  if (bound) return { check: bound };
  if (config.SECRET_KEY) return { check: checkOf(config.SECRET_KEY) };
  const key = await keyInFolder(config);
  return key ? { check: checkOf(key), key } : { check: null };
}

/** Refuses a key with which the secrets would not open. Tells where a server on the result gets the right one. */
export async function findKey(config: Config, backup: Contents): Promise<'here' | 'in backup' | 'missing'> {
  const { key_check: check } = backup.header;
  const here = config.SECRET_KEY ?? (await keyInFolder(config));
  if (check === null || (here && checkOf(here) === check)) return 'here';
  if (!here) return backup.key ? 'in backup' : 'missing';

  const other = config.SECRET_KEY ? 'SECRET_KEY' : join(config.DATA_DIR, KEY_FILE);
  throw new BackupError(
    backup.key
      ? `The backup is of a demo and brings its own secret key, so restore it without ${other}.`
      : `The backup's secrets cannot be read with the key in ${other}: set SECRET_KEY as the installation that made it had it.`,
  );
}
