import type { Dirent } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { randomToken } from '../tokens';
import { checkedKey, isStorageKey, type Storage } from './storage';

function unlessMissing(error: unknown): undefined {
  const { code = '' } = error as NodeJS.ErrnoException;
  if (['ENOENT', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG'].includes(code)) return undefined;
  throw error;
}

async function entriesOf(path: string): Promise<Dirent[]> {
  const entries = (await readdir(path, { withFileTypes: true }).catch(unlessMissing)) ?? [];
  return entries.filter(({ name }) => isStorageKey(name));
}

export function folderStorage(root: string): Storage {
  const pathOf = (key: string): string => join(root, checkedKey(key));

  async function* keysIn(prefix: string): AsyncIterable<string> {
    for (const entry of await entriesOf(join(root, prefix))) {
      if (entry.isDirectory()) yield* keysIn(`${prefix}${entry.name}/`);
      else if (entry.isFile()) yield prefix + entry.name;
    }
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
      const files = (await entriesOf(pathOf(folder))).filter((entry) => entry.isFile());
      return files.map(({ name }) => `${folder}/${name}`).sort();
    },
    keys: () => keysIn(''),
    async remove(key) {
      await rm(pathOf(key), { recursive: true, force: true });
    },
  };
}
