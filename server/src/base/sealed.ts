import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from './config';
import { randomToken } from './tokens';

type KeySource = Pick<Config, 'SECRET_KEY' | 'DATA_DIR'>;

export const KEY_FILE = 'secret.key';
const CIPHER = 'aes-256-gcm';
const FORMAT = 'v1.';
const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

const secretsOfFolders = new Map<string, string>();

/** A link is made whole or not at all, so processes that start together end up with one key. */
function readOrMakeSecret(folder: string): string {
  const path = join(folder, KEY_FILE);
  if (!existsSync(path)) {
    const draft = `${path}.${randomToken()}`;
    mkdirSync(folder, { recursive: true });
    writeFileSync(draft, `${randomBytes(KEY_BYTES).toString('base64url')}\n`, { mode: 0o600, flush: true });
    try {
      linkSync(draft, path);
    } catch (error) {
      if (!existsSync(path)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  const secret = readFileSync(path, 'utf8').trim();
  secretsOfFolders.set(folder, secret);
  return secret;
}

function keyFor({ SECRET_KEY, DATA_DIR }: KeySource, use: 'seal' | 'fingerprint'): Buffer {
  const secret = SECRET_KEY ?? secretsOfFolders.get(DATA_DIR) ?? readOrMakeSecret(DATA_DIR);
  return Buffer.from(hkdfSync('sha256', secret, 'kindling', use, KEY_BYTES));
}

/** Encrypts a secret for the database. The key is `SECRET_KEY`, which a demo may leave to a file. */
export function seal(config: KeySource, text: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyFor(config, 'seal'), nonce);
  const encrypted = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
  return FORMAT + Buffer.concat([nonce, cipher.getAuthTag(), encrypted]).toString('base64url');
}

/** Throws if the value was changed, or sealed with another key. */
export function unseal(config: KeySource, sealed: string): string {
  const key = keyFor(config, 'seal');
  const bytes = Buffer.from(sealed.slice(FORMAT.length), 'base64url');
  const start = NONCE_BYTES + TAG_BYTES;
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    });
    decipher.setAuthTag(bytes.subarray(NONCE_BYTES, start));
    return Buffer.concat([decipher.update(bytes.subarray(start)), decipher.final()]).toString('utf8');
  } catch (cause) {
    throw new Error(`A stored secret cannot be decrypted: SECRET_KEY or ${KEY_FILE} has changed.`, { cause });
  }
}

/** The same for the same text, to find a sealed value by. Unlike a hash, it cannot be guessed without the key. */
export function fingerprint(config: KeySource, text: string): string {
  return createHmac('sha256', keyFor(config, 'fingerprint')).update(text).digest('base64url');
}
