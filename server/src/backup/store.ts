import type { Storage } from '../base/storage';

const AT_ONCE = 8;

export async function isEmpty(storage: Storage): Promise<boolean> {
  return (await storage.keys()[Symbol.asyncIterator]().next()).done === true;
}

/** Gathers requests to the file store and makes several at once, because S3 takes its time over each. */
export class Transfers<Item> {
  private readonly waiting: Item[] = [];

  constructor(private readonly transfer: (item: Item) => Promise<void>) {}

  async add(item: Item): Promise<void> {
    if (this.waiting.push(item) === AT_ONCE) await this.flush();
  }

  /** None is still under way when this fails, so the caller can clear up. */
  async flush(): Promise<void> {
    const outcomes = await Promise.allSettled(this.waiting.splice(0).map(this.transfer));
    const failed = outcomes.find((outcome) => outcome.status === 'rejected');
    if (failed) throw failed.reason;
  }
}
