import type { ReleaseDescriptor } from '@kindling/shared/manifest';
import type { Storage } from '../base/storage';
import { folderOf } from '../releases/files';

const MAX_KEPT = 200;

/** The few files of releases that every document needs, kept in memory. They never change. */
export class ReleaseTexts {
  private readonly kept = new Map<string, string>();

  constructor(private readonly storage: Storage) {}

  async read(release: ReleaseDescriptor, path: string): Promise<string> {
    const key = `${folderOf(release)}/${path}`;
    const text = this.kept.get(key) ?? (await this.storage.get(key))?.toString();
    if (text === undefined) throw new Error(`${key} is missing from the file store.`);
    if (this.kept.size >= MAX_KEPT) this.kept.clear();
    this.kept.set(key, text);
    return text;
  }
}
