import type { User } from '@kindling/shared/contract';
import type { FastifyReply } from 'fastify';
import { HOUR, MINUTE } from '../base/clock';
import { Refusal } from '../base/refusal';
import type { Api } from '../http/api';
import type { SiteContext } from '../http/context';
import { isRemembered, rememberRequest } from '../http/idempotency';
import { requireSameOrigin } from '../http/same-origin';
import { activate, activationMail } from './activation';
import { normaliseEmail } from './field-rules';
import { findLink } from './links';
import { logIn, logOut } from './logins';
import { findMemberByEmail, loadMember } from './member';
import { hashPassword, verifyPassword } from './passwords';
import { changePreferences } from './preferences';
import { presentUser } from './presenter';
import { claimEmail, signUp } from './sign-up';

async function welcome(ctx: SiteContext, id: number, reply: FastifyReply): Promise<{ user: User }> {
  await logIn(ctx, id, reply);
  return { user: await presentUser(ctx, await loadMember(ctx.db, id)) };
}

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

  api.anyone('POST /api/user.php', {
    limit: { max: 30, window: 15 * MINUTE },
    async prepare(ctx, { body }) {
      const member = await findMemberByEmail(ctx, normaliseEmail(body.email));
      const verified = await verifyPassword(member?.account.passwordHash, body.password);
      if (!member || !verified) throw new Refusal(401, 'login_failed');
      return member.id;
    },
    handle: (tx, { prepared: id, reply }) => welcome(tx, id, reply),
  });

  api.member('GET /api/user.php', async (ctx) => ({ user: await presentUser(ctx, ctx.member) }));

  api.anyone('GET /api/logout.php', async (ctx, { request, reply }) => {
    requireSameOrigin(request);
    await logOut(ctx, reply);
  });

  api.member('PATCH /api/account', async (tx, { body }) => {
    await changePreferences(tx, body);
    return { user: await presentUser(tx, await loadMember(tx.db, tx.member.id)) };
  });
}
