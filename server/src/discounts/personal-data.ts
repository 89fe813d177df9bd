import { eq } from 'drizzle-orm';
import type { PersonalData } from '../http/domain';
import { presentCode } from './presenter';
import { codesOf } from './stored';
import { discountCodes } from './tables';

export const discountData: PersonalData = {
  tables: [discountCodes],
  export: async (ctx) => ({
    documents: { 'discount-codes': (await codesOf(ctx)).map((code) => presentCode(ctx, code)) },
  }),
  async erase({ db, member }) {
    await db.delete(discountCodes).where(eq(discountCodes.accountId, member.id));
  },
};
