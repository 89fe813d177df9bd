import { lte } from 'drizzle-orm';
import type { Job } from '../base/jobs';
import type { Domain } from '../http/domain';
import { activationMail } from './activation';
import { joiningRoutes } from './joining-routes';
import { loginRoutes } from './login-routes';
import { accountData } from './personal-data';
import { accountRoutes } from './routes';
import { links, logins } from './tables';

const sweepLogins: Job = {
  name: 'sweep-logins',
  schedule: '37 3 * * *',
  retries: 0,
  async run({ db, clock }) {
    await db.delete(logins).where(lte(logins.expiresAt, clock.now()));
    await db.delete(links).where(lte(links.expiresAt, clock.now()));
  },
};

export const accountsDomain: Domain = {
  name: 'accounts',
  personalData: accountData,
  routes(api) {
    joiningRoutes(api);
    accountRoutes(api);
    loginRoutes(api);
  },
  jobs: [activationMail, sweepLogins],
};
