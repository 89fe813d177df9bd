import type { Database } from './database';

/** Keeps what `load` gives in this process, until any process notifies `channel`. */
export async function cachedUntil<T>(
  database: Database,
  channel: string,
  load: () => Promise<T>,
): Promise<() => Promise<T>> {
  let cached: Promise<T> | undefined;
  const forget = (): void => {
    cached = undefined;
  };
  await database.listen(channel, forget, forget);
  return () =>
    (cached ??= load().catch((error: unknown) => {
      forget();
      throw error;
    }));
}
