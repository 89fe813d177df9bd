import type { Storage } from '../../base/storage';

/** What the list of the demo's payments shows of one. */
export interface Listed {
  description: string;
  price: string;
  state: string;
  /** The stand-in's page for it, as a path. */
  page: string;
  createdAt: string;
}

let lastChange: Promise<unknown> = Promise.resolve();

/** A stand-in's memory: JSON files in one folder of the store, which outlast a restart. */
export class Records<T> {
  constructor(
    private readonly storage: Storage,
    private readonly folder: string,
  ) {}

  async get(id: string): Promise<T | undefined> {
    return /^[\w-]{1,100}$/.test(id) ? this.read(`${this.folder}/${id}.json`) : undefined;
  }

  async all(): Promise<T[]> {
    const found = await Promise.all((await this.storage.list(this.folder)).map((key) => this.read(key)));
    return found.filter((record) => record !== undefined);
  }

  /** Changes take turns, so that two calls at once cannot both move the same money. Nothing removes the record. */
  change<Next extends T | undefined>(id: string, next: (current: T | undefined) => Next): Promise<Next> {
    const changed = lastChange.then(async () => {
      const record = next(await this.get(id));
      const key = `${this.folder}/${id}.json`;
      await (record ? this.storage.put(key, JSON.stringify(record)) : this.storage.remove(key));
      return record;
    });
    lastChange = changed.catch(() => undefined);
    return changed;
  }

  private async read(key: string): Promise<T | undefined> {
    const stored = await this.storage.get(key);
    return stored && (JSON.parse(stored.toString()) as T);
  }
}
