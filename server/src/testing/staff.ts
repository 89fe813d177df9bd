import type { Role } from '@kindling/shared/rules';
import { only } from '../base/database';
import { randomToken } from '../base/tokens';
import { createStaffLogin, STAFF_COOKIE } from '../office/logins';
import { staff } from '../office/tables';
import type { Client } from './client';
import type { TestServer } from './test-server';

export type TestStaff = Client & { id: number; name: string; email: string };

/** One of the staff, logged in. Without `sites` they work on every site. */
export async function aStaffMember(
  server: TestServer,
  role: Role,
  sites?: { id: number }[],
): Promise<TestStaff> {
  const { services } = server;
  const draft = {
    name: `The ${role}`,
    email: `${randomToken().toLowerCase()}@staff.example`,
    roles: [role],
    siteIds: sites?.map(({ id }) => id),
    createdAt: services.clock.now(),
  };
  const { id, name, email } = only(await services.db.insert(staff).values(draft).returning());
  const client = server.visitor();
  client.cookies[STAFF_COOKIE] = await createStaffLogin(services, id);
  return Object.assign(client, { id, name, email });
}
