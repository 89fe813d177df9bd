import { HOUR } from '../base/clock';
import { Refusal } from '../base/refusal';
import type { Api } from '../http/api';
import { isRemembered, rememberRequest } from '../http/idempotency';
import { activate, activationMail } from './activation';
import { findLink } from './links';
import { welcome } from './login-routes';
import { loadMember } from './member';
import { hashPassword, verifyPassword } from './passwords';
import { changePreferences } from './preferences';
import { presentUser } from './presenter';
import { claimEmail, signUp } from './sign-up';

export function accountRoutes(api: Api): void {
  api.anyone('POST /api/signup', {
    limit: { max: 30, window: HOUR },
    prepare: (_ctx, { body }) => hashPassword(body.password),
    async handle(tx, { body, prepared: passwordHash, request, reply }) {
      const owner = await claimEmail(tx, body.email);
      const repeated = owner && (await isRemembered(tx, owner.id, request));
      if (repeated && (await verifyPassword(owner.account.passwordHash, body.password))) {
        return welcome(tx, owner.id, reply);
      }
      const id = await signUp(tx, body, passwordHash);
      await rememberRequest(tx, id, request);
      return welcome(tx, id, reply);
    },
  });

  api.anyone('POST /api/activate', {
    limit: { max: 30, window: HOUR },
    async handle(tx, { body, request, reply }) {
      const { accountId, usedAt } = await findLink(tx, 'activation', body.token);
      if (!usedAt) {
        await activate(tx, accountId);
        await rememberRequest(tx, accountId, request);
      } else if (!(await isRemembered(tx, accountId, request))) {
        throw new Refusal(400, 'link_invalid');
      }
      return welcome(tx, accountId, reply);
    },
  });

  api.member('POST /api/activation-mails', {
    limit: { max: 3, window: HOUR },
    async handle(tx) {
      if (tx.member.account.status !== 'not_confirmed') throw new Refusal(409, 'already_confirmed');
      await tx.jobs.enqueue(tx.db, activationMail, { account: tx.member.id });
    },
  });

  api.member('GET /api/user.php', async (ctx) => ({ user: await presentUser(ctx, ctx.member) }));

  api.member('PATCH /api/account', async (tx, { body }) => {
    await changePreferences(tx, body);
    return { user: await presentUser(tx, await loadMember(tx.db, tx.member.id)) };
  });
}
