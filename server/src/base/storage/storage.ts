import type { Db } from '../database';

/** Files by key. A key is a path with forward slashes. */
export interface Storage {
  put(key: string, content: Uint8Array | string): Promise<void>;
  /** Inside a transaction, pass its `db`: the demo's store asks the database, which may have one connection. */
  get(key: string, db?: Db): Promise<Buffer | undefined>;
  /** The keys of the files directly in a folder, sorted. */
  list(folder: string): Promise<string[]>;
  /** The key of every file, in no set order. */
  keys(): AsyncIterable<string>;
  /** Removes a file, or a folder with all that is in it. */
  remove(key: string): Promise<void>;
}

/** No segment starts with a dot, so a key cannot leave the store or name an unfinished file. */
export function isStorageKey(key: string): boolean {
  return key.split('/').every((segment) => /^[\w-][\w.-]{0,199}$/.test(segment));
}

export function checkedKey(key: string): string {
  if (!isStorageKey(key)) throw new Error(`"${key}" is not a storage key.`);
  return key;
}
