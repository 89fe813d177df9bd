import { and, eq, isNull, lte } from 'drizzle-orm';
import { fromNow } from '../base/clock';
import type { Job } from '../base/jobs';
import type { Domain, PersonalData } from '../http/domain';
import { mailChangeRoutes, passwordRoutes } from './credential-routes';
import { forgetWrongPasswords, LOCKOUT_PERIOD } from './lockout';
import { newAddressMail, oldAddressMail } from './mail-change-letters';
import { passwordChangedMail } from './password-change';
import { passwordResetMail } from './password-reset';
import { mailChanges, wrongPasswords } from './tables';

const sweepAccess: Job = {
  name: 'sweep-access',
  schedule: '41 3 * * *',
  retries: 0,
  async run({ db, clock }) {
    // The first of the tries that block an account can be two periods old.
    await db.delete(wrongPasswords).where(lte(wrongPasswords.at, fromNow(clock, -2 * LOCKOUT_PERIOD)));
    await db
      .delete(mailChanges)
      .where(and(isNull(mailChanges.oldAddress), lte(mailChanges.expiresAt, clock.now())));
  },
};

const personalData: PersonalData = {
  tables: [wrongPasswords, mailChanges],
  async export({ db, member }) {
    const tries = await db.select().from(wrongPasswords).where(eq(wrongPasswords.accountId, member.id));
    const changes = await db.select().from(mailChanges).where(eq(mailChanges.accountId, member.id));
    return { documents: { access: { wrongPasswords: tries.map(({ at }) => at), mailChanges: changes } } };
  },
  async erase(tx) {
    await forgetWrongPasswords(tx, tx.member.id);
    await tx.db.delete(mailChanges).where(eq(mailChanges.accountId, tx.member.id));
  },
};

/** The password and the address with which a member gets in. */
export const accessDomain: Domain = {
  name: 'access',
  routes(api) {
    passwordRoutes(api);
    mailChangeRoutes(api);
  },
  jobs: [passwordResetMail, passwordChangedMail, newAddressMail, oldAddressMail, sweepAccess],
  personalData,
};
