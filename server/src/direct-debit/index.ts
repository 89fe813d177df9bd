import { HOUR } from '../base/clock';
import { countGuess } from '../discounts/guesses';
import type { Domain } from '../http/domain';
import { presentOrder } from '../payments/presenter';
import { releaseOfBuyer } from '../payments/release';
import { preNotificationMail, returnMail } from './mails';
import { debitOfficeRoutes } from './office-routes';
import { debitData } from './personal-data';
import { checkCode, quoteDebit, requestCode, signMandate } from './signing';
import { sweepSmsCodes } from './sms-codes';

export const directDebitDomain: Domain = {
  name: 'direct-debit',
  personalData: debitData,
  jobs: [preNotificationMail, returnMail, sweepSmsCodes],
  routes(api) {
    api.member('GET /api/direct-debit', async (ctx, { query, request }) => {
      if (query.code) await countGuess(ctx, request, query.code);
      return quoteDebit(ctx, query);
    });

    api.member('POST /api/direct-debit/codes', {
      limit: { max: 30, window: HOUR },
      secret: true,
      prepare: (ctx, { body }) => requestCode(ctx, body),
      handle: (_tx, { prepared }) => Promise.resolve(prepared),
    });

    api.member('POST /api/direct-debit', {
      limit: { max: 60, window: HOUR },
      prepare: (ctx, { body }) => checkCode(ctx, body),
      async handle(tx, { body, request, prepared: codeId }) {
        const release = await releaseOfBuyer(tx, request);
        return { order: presentOrder(await signMandate(tx, body, { codeId, release })) };
      },
    });

    debitOfficeRoutes(api);
  },
};
