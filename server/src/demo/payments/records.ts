import { inTransaction, takeTurn } from '../../base/database';
import type { Services } from '../../base/services';

/** What the list of the demo's payments shows of one. */
export interface Listed {
  description: string;
  price: string;
  state: string;
  /** The stand-in's page for it, as a path. */
  page: string;
  createdAt: string;
}

/** A stand-in's memory: JSON files in one folder of the store, which outlast a restart. */
export class Records<T> {
  constructor(
    private readonly services: Services,
    private readonly folder: string,
  ) {}

  async get(id: string): Promise<T | undefined> {
    return /^[\w-]{1,100}$/.test(id) ? this.read(`${this.folder}/${id}.json`) : undefined;
  }

  async all(): Promise<T[]> {
    const found = await Promise.all(
      (await this.services.storage.list(this.folder)).map((key) => this.read(key)),
    );
    return found.filter((record) => record !== undefined);
  }

  /** Changes take turns, so that two calls at once cannot both move the same money. Nothing removes the record. */
  change<Next extends T | undefined>(id: string, next: (current: T | undefined) => Next): Promise<Next> {
    return inTransaction(this.services, async ({ db, storage }) => {
      const key = `${this.folder}/${id}.json`;
      await takeTurn(db, key);
      const record = next(await this.get(id));
      await (record ? storage.put(key, JSON.stringify(record)) : storage.remove(key));
      return record;
    });
  }

  private async read(key: string): Promise<T | undefined> {
    const stored = await this.services.storage.get(key);
    return stored && (JSON.parse(stored.toString()) as T);
  }
}
