import type { ReleaseEvent, TableQuery } from '@kindling/shared/contract';
import { and, desc, eq, inArray, max, notInArray } from 'drizzle-orm';
import { only, type Db } from '../base/database';
import type { Services } from '../base/services';
import { holding, offsetOf } from '../office/paging';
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

/** The latest first. */
export async function searchHistory(
  db: Db,
  query: TableQuery & { name?: string | undefined },
): Promise<{ rows: ReleaseEvent[]; total: number }> {
  const { name, id, replaced, action, actor, site, reason } = releaseEvents;
  const wanted = and(
    query.name === undefined ? undefined : eq(name, query.name),
    holding(query.q, name, id, replaced, action, actor, site, reason),
  );
  const rows = await db
    .select()
    .from(releaseEvents)
    .where(wanted)
    .orderBy(desc(releaseEvents.serial))
    .limit(query.per_page)
    .offset(offsetOf(query));
  return {
    rows: rows.map((row) => ({ ...row, at: row.at.toISOString() })),
    total: await db.$count(releaseEvents, wanted),
  };
}

export async function listHistory(db: Db, name: string | undefined): Promise<ReleaseEvent[]> {
  return (await searchHistory(db, { name, page: 1, per_page: MAX_LISTED })).rows;
}

/** Gives the function that gives a package's version: the serial of the last change in who gets what. */
export async function deploymentVersions(db: Db): Promise<(name: string) => number> {
  const rows = await db
    .select({ name: releaseEvents.name, serial: max(releaseEvents.serial) })
    .from(releaseEvents)
    .where(notInArray(releaseEvents.action, ['publish', 'prune']))
    .groupBy(releaseEvents.name);
  return (name) => rows.find((row) => row.name === name)?.serial ?? 0;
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
