import { lte } from 'drizzle-orm';
import type { Job } from '../base/jobs';
import type { Domain } from '../http/domain';
import { searchAuditLog } from './audit-search';
import { logStaffOut } from './logins';
import { staffLogins } from './tables';

const sweepStaffLogins: Job = {
  name: 'sweep-staff-logins',
  schedule: '41 3 * * *',
  retries: 0,
  async run({ db, clock }) {
    await db.delete(staffLogins).where(lte(staffLogins.expiresAt, clock.now()));
  },
};

export const officeDomain: Domain = {
  name: 'office',
  jobs: [sweepStaffLogins],
  routes(api) {
    api.staff('GET /api/admin/audit-log', ['owner'], (ctx, { query }) => searchAuditLog(ctx, query));
    api.anyone('DELETE /api/admin/login', (tx, { request, reply }) => logStaffOut(tx, request, reply));
  },
};
