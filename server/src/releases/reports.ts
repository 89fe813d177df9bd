import { and, eq, gt, lte, sql } from 'drizzle-orm';
import { DAY, fromNow } from '../base/clock';
import type { Job } from '../base/jobs';
import type { Services } from '../base/services';
import { releaseReports as reports } from './tables';

const WINDOW = DAY;
const MAX_ERROR_LENGTH = 300;

export interface Report {
  name: string;
  id: string;
  visitor: string;
  source: string;
  error: string | undefined;
}

export interface Health {
  /** Distinct by address. */
  visitors: number;
  failedVisitors: number;
  loads: number;
  errors: number;
  lastError: string | null;
}

export async function saveReport({ db, clock }: Services, { error, ...report }: Report): Promise<void> {
  // A browser's words end up on a terminal and in a mail.
  const lastError = error?.replace(/[\p{Cc}\p{Cf}]+/gu, ' ').slice(0, MAX_ERROR_LENGTH);
  const counts = error === undefined ? { loads: 1, errors: 0 } : { loads: 0, errors: 1 };
  await db
    .insert(reports)
    .values({ ...report, ...counts, lastError, firstAt: clock.now() })
    .onConflictDoUpdate({
      target: [reports.name, reports.id, reports.visitor],
      set: {
        loads: sql`${reports.loads} + ${counts.loads}`,
        errors: sql`${reports.errors} + ${counts.errors}`,
        lastError,
      },
    });
}

export async function forgetReports({ db }: Services, name: string, id: string): Promise<void> {
  await db.delete(reports).where(and(eq(reports.name, name), eq(reports.id, id)));
}

const UNTRIED: Health = { visitors: 0, failedVisitors: 0, loads: 0, errors: 0, lastError: null };

/** Gives the function that tells how each release of a package has fared over the last day. */
export async function healthOf(
  { db, clock }: Services,
  name: string,
): Promise<(id: string | undefined) => Health> {
  const failed = sql`filter (where ${reports.errors} > 0)`;
  const rows = await db
    .select({
      id: reports.id,
      visitors: sql`count(distinct ${reports.source})`.mapWith(Number),
      failedVisitors: sql`count(distinct ${reports.source}) ${failed}`.mapWith(Number),
      loads: sql`sum(${reports.loads})`.mapWith(Number),
      errors: sql`sum(${reports.errors})`.mapWith(Number),
      lastError: sql<
        string | null
      >`(array_agg(${reports.lastError} order by ${reports.firstAt} desc) ${failed})[1]`,
    })
    .from(reports)
    .where(and(eq(reports.name, name), gt(reports.firstAt, fromNow(clock, -WINDOW))))
    .groupBy(reports.id);
  return (id) => rows.find((row) => row.id === id) ?? UNTRIED;
}

export const sweepReports: Job = {
  name: 'sweep-release-reports',
  schedule: '*/10 * * * *',
  retries: 0,
  async run({ db, clock }) {
    await db.delete(reports).where(lte(reports.firstAt, fromNow(clock, -WINDOW)));
  },
};
