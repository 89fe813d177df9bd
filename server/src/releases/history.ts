import type { ReleaseEvent } from '@kindling/shared/contract';
import { and, desc, eq, inArray } from 'drizzle-orm';
import { only, type Db } from '../base/database';
import type { Services } from '../base/services';
import { releaseEvents } from './tables';

const MAX_LISTED = 200;

type EventDraft = Omit<typeof releaseEvents.$inferInsert, 'at'>;

/** The actor of what no person did. */
export const SERVER = 'server';

/** Gives the event's serial number. */
export async function record({ db, clock }: Services, event: EventDraft): Promise<number> {
  return only(
    await db
      .insert(releaseEvents)
      .values({ ...event, at: clock.now() })
      .returning(),
  ).serial;
}

export async function listHistory(db: Db, name: string | undefined): Promise<ReleaseEvent[]> {
  const rows = await db
    .select()
    .from(releaseEvents)
    .where(name === undefined ? undefined : eq(releaseEvents.name, name))
    .orderBy(desc(releaseEvents.serial))
    .limit(MAX_LISTED);
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
}

export async function wasRejected(db: Db, name: string, id: string): Promise<boolean> {
  const { action, replaced } = releaseEvents;
  const rejections = and(
    eq(releaseEvents.name, name),
    eq(replaced, id),
    inArray(action, ['rollback', 'withdraw']),
  );
  return (await db.$count(releaseEvents, rejections)) > 0;
}
