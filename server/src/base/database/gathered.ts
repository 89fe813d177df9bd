import { setImmediate } from 'node:timers/promises';
import type { Db } from './database';

/**
 * Looks up all keys that are asked for in one turn of the event loop with one statement. On a busy process
 * that saves most round trips. Nothing is kept, so no answer is older than its question.
 */
export function gathered<Key, Found>(
  lookUp: (db: Db, keys: Key[]) => Promise<Map<Key, Found>>,
): (db: Db, key: Key) => Promise<Found | undefined> {
  type Batch = { keys: Key[]; found: Promise<Map<Key, Found>> };
  const open = new WeakMap<Db, Batch>();

  function start(db: Db): Batch {
    const keys: Key[] = [];
    const found = setImmediate().then(() => {
      open.delete(db);
      return lookUp(db, keys);
    });
    const batch = { keys, found };
    open.set(db, batch);
    return batch;
  }

  return async (db, key) => {
    const { keys, found } = open.get(db) ?? start(db);
    keys.push(key);
    return (await found).get(key);
  };
}
