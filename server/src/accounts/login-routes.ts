import type { User } from '@kindling/shared/contract';
import type { FastifyReply } from 'fastify';
import { MINUTE } from '../base/clock';
import { Refusal } from '../base/refusal';
import type { Api } from '../http/api';
import type { SiteContext } from '../http/context';
import { requireSameOrigin } from '../http/same-origin';
import { normaliseEmail } from './field-rules';
import { logIn, logOut } from './logins';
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
      const verified = await verifyPassword(member?.account.passwordHash, body.password);
      if (!member || !verified) throw new Refusal(401, 'login_failed');
      return member.id;
    },
    handle: (tx, { prepared: id, reply }) => welcome(tx, id, reply),
  });

  api.anyone('GET /api/logout.php', async (ctx, { request, reply }) => {
    requireSameOrigin(request);
    await logOut(ctx, reply);
  });
}
