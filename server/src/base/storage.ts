import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Db } from './database';
import { randomToken } from './tokens';

/** Files by key. A key is a path with forward slashes. */
export interface Storage {
  put(key: string, content: Uint8Array | string): Promise<void>;
  /** Inside a transaction, pass its `db`: the demo's store asks the database, which may have one connection. */
  get(key: string, db?: Db): Promise<Buffer | undefined>;
  /** The keys of the files directly in a folder, sorted. */
  list(folder: string): Promise<string[]>;
  /** Removes a file, or a folder with all that is in it. */
  remove(key: string): Promise<void>;
}

/** No segment starts with a dot, so a key cannot leave the store or name an unfinished file. */
export function isStorageKey(key: string): boolean {
  return key.split('/').every((segment) => /^[\w-][\w.-]{0,199}$/.test(segment));
}

function unlessMissing(error: unknown): undefined {
  const { code = '' } = error as NodeJS.ErrnoException;
  if (['ENOENT', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG'].includes(code)) return undefined;
  throw error;
}

export function folderStorage(root: string): Storage {
  function pathOf(key: string): string {
    if (!isStorageKey(key)) throw new Error(`"${key}" is not a storage key.`);
    return join(root, key);
  }

  return {
    async put(key, content) {
      const path = pathOf(key);
      const unfinished = join(dirname(path), `.${randomToken()}`);
      await mkdir(dirname(path), { recursive: true });
      await writeFile(unfinished, content);
      await rename(unfinished, path);
    },
    async get(key) {
      return isStorageKey(key) ? readFile(pathOf(key)).catch(unlessMissing) : undefined;
    },
    async list(folder) {
      const entries = (await readdir(pathOf(folder), { withFileTypes: true }).catch(unlessMissing)) ?? [];
      const keys = entries.filter((entry) => entry.isFile()).map((entry) => `${folder}/${entry.name}`);
      return keys.filter(isStorageKey).sort();
    },
    remove: (key) => rm(pathOf(key), { recursive: true, force: true }),
  };
}
