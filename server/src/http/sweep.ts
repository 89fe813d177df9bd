import { lte } from 'drizzle-orm';
import type { Job } from '../base/jobs';
import { idempotencyRecords, rateLimits } from './tables';

export const sweepRequestRecords: Job = {
  name: 'sweep-request-records',
  schedule: '17 * * * *',
  retries: 0,
  async run({ db, clock }) {
    await db.delete(idempotencyRecords).where(lte(idempotencyRecords.expiresAt, clock.now()));
    await db.delete(rateLimits).where(lte(rateLimits.resetsAt, clock.now()));
  },
};
