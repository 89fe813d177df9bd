import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { extract, pack } from 'tar-stream';
import { BackupError, CHECKSUM, HEADER } from './format';

/** An entry is held in memory whole. Uploads and batches of rows are far smaller. */
const MAX_ENTRY_BYTES = 500_000_000;
/** Most of the bytes are photos, on which a higher level only costs time. */
const GZIP = { level: 2 };

export interface Entry {
  name: string;
  content: Buffer;
}

export type AddEntry = (name: string, content: Buffer | string) => Promise<void>;

function count(hash: Hash, { name, content }: Entry): void {
  hash.update(`${name}\n${content.length}\n`).update(content);
}

/** Writes what `fill` adds, no faster than the destination takes it, and then the checksum. */
export async function writeArchive(to: Writable, fill: (add: AddEntry) => Promise<void>): Promise<void> {
  const tar = pack();
  const hash = createHash('sha256');
  const written = pipeline(tar, createGzip(GZIP), to);
  // If the destination fails, so does the next entry.
  written.catch(() => undefined);

  const add: AddEntry = (name, given) => {
    const content = Buffer.from(given);
    count(hash, { name, content });
    return new Promise((resolve, reject) => {
      const entry = tar.entry({ name, mode: 0o600 }, content, (error) => (error ? reject(error) : resolve()));
      entry.on('error', reject);
    });
  };

  try {
    await fill(add);
    await add(CHECKSUM, hash.copy().digest('hex'));
    tar.finalize();
  } catch (error) {
    tar.destroy(error as Error);
  }
  await written;
}

export function damaged(cause: string): BackupError {
  return new BackupError(`The backup is damaged: ${cause}.`);
}

const noBackup = (): BackupError => new BackupError('This file is not a Kindling backup.');

function explain(error: NodeJS.ErrnoException, begun: boolean): Error {
  if (error.syscall) return error;
  // gzip may find a fault before it has given the first entry.
  const isFaultyGzip = error.code === 'Z_DATA_ERROR' && error.message !== 'incorrect header check';
  if (!begun && !isFaultyGzip) return noBackup();
  if (error instanceof BackupError) return error;
  return damaged(error.code === 'Z_BUF_ERROR' ? 'it is cut short' : 'it cannot be unpacked');
}

async function* unpack(file: string): AsyncIterable<Entry> {
  const tar = extract();
  // A failure also ends the loop below, with the same error.
  pipeline(createReadStream(file), createGunzip(), tar).catch(() => undefined);
  for await (const entry of tar) {
    const { name, type, size } = entry.header;
    if (type !== 'file') throw damaged(`${JSON.stringify(name)} is not a plain file`);
    if (size > MAX_ENTRY_BYTES) throw damaged(`${JSON.stringify(name)} is too large`);
    yield { name, content: await buffer(entry) };
  }
}

/** Gives the entries before the checksum. They can be trusted only once the loop has ended without an error. */
export async function* readArchive(file: string, signal?: AbortSignal): AsyncIterable<Entry> {
  const hash = createHash('sha256');
  let begun = false;
  let checksum: string | undefined;
  try {
    for await (const entry of unpack(file)) {
      if (signal?.aborted) break;
      if (!begun && entry.name !== HEADER) throw noBackup();
      begun = true;
      if (checksum !== undefined) throw damaged('something was added to it');
      if (entry.name === CHECKSUM) {
        checksum = entry.content.toString();
      } else {
        count(hash, entry);
        yield entry;
      }
    }
  } catch (error) {
    throw explain(error as NodeJS.ErrnoException, begun);
  }
  signal?.throwIfAborted();
  if (!begun) throw noBackup();
  if (checksum === undefined) throw damaged('it is cut short');
  if (checksum !== hash.digest('hex')) throw damaged('its content does not match its checksum');
}
