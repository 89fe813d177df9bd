import type { FastifyReply } from 'fastify';
import { activate } from '../accounts/activation';
import { findLink } from '../accounts/links';
import { LOGIN_COOKIE, logIn } from '../accounts/logins';
import { loadMember } from '../accounts/member';
import { presentUser } from '../accounts/presenter';
import { HOUR } from '../base/clock';
import { Refusal } from '../base/refusal';
import { presentCode } from '../discounts/presenter';
import { claimStayDiscount, stayDiscountFor } from '../discounts/staying';
import type { Api } from '../http/api';
import { memberContext, type MemberServices } from '../http/context';
import { clearCookie } from '../http/cookies';
import { isRemembered, memberAsCaller, rememberRequest } from '../http/idempotency';
import { enforceLimit } from '../http/rate-limit';
import { requireSameOrigin } from '../http/same-origin';
import { withdrawableOrders } from '../transactions/withdrawable';
import { exportMember } from './archive';
import { requestDeletion } from './close';

const DOWNLOAD_LIMIT = { max: 5, window: HOUR };

const download = {
  summary: "All the member's data, as a ZIP of JSON files and photos",
  tags: ['leaving'],
  security: [{ login: [] }],
};

export async function sendArchive(ctx: MemberServices, reply: FastifyReply): Promise<FastifyReply> {
  await enforceLimit(ctx, 'download', DOWNLOAD_LIMIT, reply.request, memberAsCaller(ctx.member.id));
  return reply
    .type('application/zip')
    .header('cache-control', 'no-store')
    .header('content-disposition', `attachment; filename="${ctx.site.domain}.zip"`)
    .send(exportMember(ctx));
}

export function leavingRoutes(api: Api): void {
  api.member('GET /api/account/deletion', async (ctx) => ({
    credits: ctx.member.account.credits,
    withdrawable_orders: await withdrawableOrders(ctx),
    discount: await stayDiscountFor(ctx),
  }));

  api.member('POST /api/account/deletion', {
    limit: { max: 10, window: HOUR },
    async handle(tx, { body, reply }) {
      const eraseAt = await requestDeletion(tx, body.reason);
      clearCookie(reply, LOGIN_COOKIE);
      return { erase_at: eraseAt.toISOString() };
    },
  });

  api.member('POST /api/account/stay-discount', async (tx) => presentCode(tx, await claimStayDiscount(tx)));

  api.anyone('POST /api/reactivate', {
    limit: { max: 30, window: HOUR },
    async handle(tx, { body, request, reply }) {
      const { accountId, usedAt } = await findLink(tx, 'reactivation', body.token);
      if (usedAt && !(await isRemembered(tx, accountId, request))) throw new Refusal(400, 'link_invalid');
      await rememberRequest(tx, accountId, request);
      await logIn(tx, accountId, reply);
      // The link came by mail, so it proves the address too.
      if ((await loadMember(tx.db, accountId)).account.status !== 'active') await activate(tx, accountId);
      return { user: await presentUser(tx, await loadMember(tx.db, accountId)) };
    },
  });

  api.app.get('/api/account/data', { schema: download, exposeHeadRoute: false }, async (request, reply) => {
    const ctx = await memberContext(request);
    requireSameOrigin(request);
    return sendArchive(ctx, reply);
  });
}
