import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import type { Config } from '../base/config';
import type { Db } from '../base/database';
import { fingerprint, KEY_FILE } from '../base/sealed';
import { StartError } from '../base/start-error';
import { secretNamed } from '../tokens/secrets';
import { secrets } from '../tokens/tables';

const CHECK = 'key check';

function mismatch(): StartError {
  return new StartError(
    'This database was set up with another SECRET_KEY, and its secrets cannot be read without it. ' +
      'Copy it from kindling.env on the first host, or from where you keep it safe.',
  );
}

/** What a demo stored in this data folder was sealed with its own key, so that one is kept. */
export async function makeSecretKey(dataDir: string): Promise<string> {
  const kept = await readFile(join(dataDir, KEY_FILE), 'utf8').catch(() => '');
  return kept.trim() || randomBytes(32).toString('base64url');
}

/** Tells keys apart, and does not give them away. */
export function keyCheckOf(config: Pick<Config, 'SECRET_KEY' | 'DATA_DIR'>): string {
  return fingerprint(config, CHECK);
}

export async function boundKeyCheck(db: Db): Promise<string | undefined> {
  const [kept] = await db.select({ value: secrets.value }).from(secrets).where(eq(secrets.name, CHECK));
  return kept?.value;
}

/** Refuses another key than the database's, and binds a database without one to none yet. */
export async function checkSecretKey(db: Db, config: Config): Promise<void> {
  const bound = await boundKeyCheck(db);
  if (bound && bound !== keyCheckOf(config)) throw mismatch();
}

/** The demo would add its staff to a real installation, and let anyone log in as them. */
export async function refuseRealDatabase(db: Db): Promise<void> {
  if ((await db.$count(secrets, eq(secrets.name, CHECK))) === 0) return;
  throw new StartError(
    'This database has run without --demo, and the demo would open it to anyone. Give the demo its own.',
  );
}

/** The first process binds the database to its key, so that processes can never disagree unnoticed. */
export async function bindSecretKey(db: Db, config: Config): Promise<void> {
  const own = keyCheckOf(config);
  if ((await secretNamed(db, CHECK, () => own)) !== own) throw mismatch();
}
