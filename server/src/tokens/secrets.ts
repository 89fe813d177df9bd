import { eq } from 'drizzle-orm';
import { only, type Db } from '../base/database';
import { secrets } from './tables';

/** Makes the secret at its first use. Processes that do so at once all get the same one. */
export async function secretNamed(db: Db, name: string, make: () => string): Promise<string> {
  const find = (): Promise<{ value: string }[]> => db.select().from(secrets).where(eq(secrets.name, name));
  const [kept] = await find();
  if (kept) return kept.value;
  await db.insert(secrets).values({ name, value: make() }).onConflictDoNothing();
  return only(await find()).value;
}
