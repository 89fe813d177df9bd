import { HOUR } from '../base/clock';
import { Refusal, requireValid } from '../base/refusal';
import { countSignUp } from '../funnel/sign-ups';
import type { Api } from '../http/api';
import { isRemembered, rememberRequest } from '../http/idempotency';
import { activate, activationMail } from './activation';
import { correctAddress } from './correct-address';
import { findLink } from './links';
import { holdsPassword, tryPassword } from './lockout';
import { welcome } from './login-routes';
import { loadMember } from './member';
import { hashPassword, verifyPassword } from './passwords';
import { presentUser } from './presenter';
import { claimEmail, signUp } from './sign-up';
import { isSignUpMessageSent } from './signup-message';

export function joiningRoutes(api: Api): void {
  api.anyone('POST /api/signup', {
    limit: { max: 30, window: HOUR },
    prepare: (_ctx, { body }) => hashPassword(body.password),
    async handle(tx, { body, prepared: passwordHash, request, reply }) {
      const owner = await claimEmail(tx, body.email);
      const repeated =
        owner &&
        (await isRemembered(tx, owner.id, request)) &&
        (await verifyPassword(owner.account.passwordHash, body.password));
      const id = repeated ? owner.id : await signUp(tx, body, passwordHash);
      if (!repeated) await countSignUp(tx, request, id);
      await rememberRequest(tx, id, request);
      return { ...(await welcome(tx, id, reply)), message_sent: await isSignUpMessageSent(tx, id, body) };
    },
  });

  api.anyone('POST /api/activate', {
    limit: { max: 30, window: HOUR },
    async handle(tx, { body, request, reply }) {
      const { accountId, address, usedAt } = await findLink(tx, 'activation', body.token);
      // A mail that was under way while the address was corrected must not confirm the new one.
      const { account } = await loadMember(tx.db, accountId);
      if (address !== account.email) throw new Refusal(400, 'link_invalid');
      if (!usedAt) {
        await activate(tx, accountId);
        await rememberRequest(tx, accountId, request);
      } else if (!(await isRemembered(tx, accountId, request))) {
        throw new Refusal(400, 'link_invalid');
      }
      if (tx.member?.id !== accountId) return welcome(tx, accountId, reply);
      // A new login would end this browser's push subscription, and refuse its calls that are under way.
      return { user: await presentUser(tx, await loadMember(tx.db, accountId)) };
    },
  });

  api.member('POST /api/activation-mails', {
    limit: { max: 3, window: HOUR },
    async handle(tx) {
      if (tx.member.account.status !== 'not_confirmed') throw new Refusal(409, 'already_confirmed');
      await tx.jobs.enqueue(tx.db, activationMail, { account: tx.member.id });
    },
  });

  api.member('PUT /api/activation-address', {
    limit: { max: 5, window: HOUR },
    prepare: (ctx, { body }) => tryPassword(ctx, ctx.member, body.password),
    async handle(tx, { body, prepared }) {
      // An unconfirmed member can have paid, and whoever holds the address can reset the password.
      const right = prepared && (await holdsPassword(tx, tx.member));
      requireValid({ password: right ? undefined : { fault: 'password_wrong' } });
      await correctAddress(tx, body.email);
      return { user: await presentUser(tx, await loadMember(tx.db, tx.member.id)) };
    },
  });
}
