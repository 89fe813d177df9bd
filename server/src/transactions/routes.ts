import type { Transaction } from '@kindling/shared/contract';
import { notFound } from '../base/refusal';
import type { Api } from '../http/api';
import type { MemberServices, SiteServices } from '../http/context';
import { listCredits, listTransactions } from './history';
import { presentTransaction } from './presenter';
import { presentReceipt } from './receipt';
import { presentRepeat } from './repeat';
import { findStanding, type Standing } from './standing';
import { withdraw } from './withdraw';
import { withdrawableOrders } from './withdrawable';

async function requireStanding({ db, site }: SiteServices, id: string): Promise<Standing> {
  const standing = await findStanding(db, id);
  if (standing?.order.siteId !== site.id) throw notFound();
  return standing;
}

async function presentOwn(ctx: MemberServices, standing: Standing): Promise<Transaction> {
  return presentTransaction(standing, await withdrawableOrders(ctx));
}

export function transactionRoutes(api: Api): void {
  api.member('GET /api/transactions', (ctx, { query }) => listTransactions(ctx, query.page));
  api.member('GET /api/credit-history', (ctx, { query }) => listCredits(ctx, query.page));
  api.member('GET /api/repeat-order', async (ctx) => ({ repeat: await presentRepeat(ctx) }));

  // A bank's app often returns the buyer to another browser, where nobody is logged in.
  api.anyone('GET /api/transactions/{id}', async (ctx, { params }) => {
    const standing = await requireStanding(ctx, params.id);
    const { member } = ctx;
    const { status, accountId } = standing.order;
    const transaction = member?.id === accountId ? await presentOwn({ ...ctx, member }, standing) : null;
    return { status, transaction };
  });

  api.member('GET /api/transactions/{id}/receipt', async (ctx, { params }) => {
    const standing = await requireStanding(ctx, params.id);
    if (standing.order.accountId !== ctx.member.id || !standing.order.completedAt) throw notFound();
    return presentReceipt(ctx, standing);
  });

  api.member('POST /api/transactions/{id}/withdrawal', async (tx, { params, body }) => {
    await withdraw(tx, params.id, body.expected_amount);
    return { transaction: presentTransaction(await requireStanding(tx, params.id)) };
  });
}
