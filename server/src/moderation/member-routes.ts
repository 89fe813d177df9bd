import { and, eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { findLink } from '../accounts/links';
import { loadMember } from '../accounts/member';
import { HOUR } from '../base/clock';
import { Refusal, requireValid } from '../base/refusal';
import type { Api } from '../http/api';
import { siteContext, type MemberServices, type SiteServices } from '../http/context';
import { sendArchive } from '../leaving/routes';
import { withdraw } from '../transactions/withdraw';
import { withdrawableOrders } from '../transactions/withdrawable';
import { checkStatement, giveNotice } from './notices';
import { presentOwnSanction, sanctionsOf } from './presenter';
import { sanctions } from './tables';

const limit = { max: 120, window: HOUR };

const download = {
  summary: "All the member's data, by the link that came with a decision",
  tags: ['moderation'],
  security: [],
  body: z.object({ token: z.string().max(200) }),
};

/** The link is not used up, logs no one in, and ends when the account's address changes. */
async function asHolderOf(ctx: SiteServices, token: string): Promise<MemberServices> {
  const { accountId, address } = await findLink(ctx, 'decisions', token);
  const member = await loadMember(ctx.db, accountId);
  if (member.account.email !== address) throw new Refusal(400, 'link_invalid');
  return { ...ctx, member };
}

export function memberRoutes(api: Api): void {
  api.anyone('POST /api/complaints', {
    limit: { max: 20, window: HOUR },
    handle: async (tx, { body }) => ({ reference: await giveNotice(tx, body) }),
  });

  api.anyone('POST /api/decisions', {
    limit,
    async handle(tx, { body }) {
      const holder = await asHolderOf(tx, body.token);
      return {
        sanctions: (await sanctionsOf(tx, holder.member.id)).map(presentOwnSanction),
        withdrawable_orders: await withdrawableOrders(holder),
      };
    },
  });

  api.anyone('POST /api/decisions/withdrawal', {
    limit,
    async handle(tx, { body }) {
      await withdraw(await asHolderOf(tx, body.token), body.order, body.expected_amount);
    },
  });

  api.anyone('POST /api/decisions/appeal', {
    limit,
    async handle(tx, { body }) {
      const { member } = await asHolderOf(tx, body.token);
      requireValid({ text: checkStatement(body.text) });
      const own = and(eq(sanctions.id, body.sanction), eq(sanctions.profileId, member.id));
      const [appealed] = await tx.db
        .update(sanctions)
        .set({ appeal: 'open', appealText: body.text, appealedAt: tx.clock.now() })
        .where(and(own, isNull(sanctions.appeal), isNull(sanctions.liftedAt)))
        .returning();
      if (!appealed) throw new Refusal(409, 'appeal_closed');
      return presentOwnSanction(appealed);
    },
  });

  api.app.post<{ Body: { token: string } }>(
    '/api/decisions/data',
    { schema: download },
    async (request, reply) =>
      sendArchive(await asHolderOf(await siteContext(request), request.body.token), reply),
  );
}
