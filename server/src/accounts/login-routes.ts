import type { User } from '@kindling/shared/contract';
import type { FastifyReply } from 'fastify';
import { MINUTE } from '../base/clock';
import { notFound, Refusal } from '../base/refusal';
import type { Api } from '../http/api';
import type { SiteContext } from '../http/context';
import { requireSameOrigin } from '../http/same-origin';
import { normaliseEmail } from './field-rules';
import { holdsPassword, tryPassword } from './lockout';
import { endLogins, listLogins, logIn, logOut } from './logins';
import { findMemberByEmail, loadMember } from './member';
import { verifyPassword } from './passwords';
import { presentUser } from './presenter';

/** Logs this browser in and gives the answer. Every way in ends here: a password, a sign-up, a mailed link. */
export async function welcome(ctx: SiteContext, id: number, reply: FastifyReply): Promise<{ user: User }> {
  await logIn(ctx, id, reply);
  return { user: await presentUser(ctx, await loadMember(ctx.db, id)) };
}

export function loginRoutes(api: Api): void {
  api.anyone('POST /api/user.php', {
    limit: { max: 30, window: 15 * MINUTE },
    async prepare(ctx, { body }) {
      const member = await findMemberByEmail(ctx, normaliseEmail(body.email));
      const right = await (member
        ? tryPassword(ctx, member, body.password)
        : verifyPassword(undefined, body.password));
      if (!member || !right) throw new Refusal(401, 'login_failed');
      return member;
    },
    async handle(tx, { prepared: member, reply }) {
      if (!(await holdsPassword(tx, member))) throw new Refusal(401, 'login_failed');
      return welcome(tx, member.id, reply);
    },
  });

  api.anyone('GET /api/logout.php', async (ctx, { request, reply }) => {
    requireSameOrigin(request);
    await logOut(ctx, reply);
  });

  api.member('GET /api/logins', async (ctx) => ({ logins: await listLogins(ctx) }));

  api.member('DELETE /api/logins', async (tx) => {
    await endLogins(tx, tx.member.id, { except: tx.member.login });
  });

  api.member('DELETE /api/logins/{id}', async (tx, { params }) => {
    if ((await endLogins(tx, tx.member.id, { only: params.id })) === 0) throw notFound();
  });
}
