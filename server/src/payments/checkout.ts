import { translate } from '../base/messages';
import { invalidFields, Refusal } from '../base/refusal';
import { hashToken, randomToken } from '../base/tokens';
import type { MemberContext } from '../http/context';
import { providerOf } from './methods';
import { draftOrder, orderPagePath, type OrderDraft, type Wish } from './orders';
import { savedCardOf, takeCardToken } from './saved-cards';
import type { OrderRow } from './tables';

function addressOf({ visitor }: MemberContext, { id }: OrderDraft, step: string, token: string): string {
  return `${visitor.origin}/api/orders/${id}/${step}?key=${token}`;
}

function refuseOutage({ log }: MemberContext, { method }: OrderDraft, err: unknown): never {
  log.error({ err, method }, 'A payment provider did not start a checkout.');
  // Not a 5xx, which the client would try again and again while the member waits.
  throw new Refusal(424, 'internal');
}

async function startCheckout(
  ctx: MemberContext,
  order: OrderDraft,
  { token, cardToken }: { token: string; cardToken?: string },
): Promise<{ url: string; checkoutId?: string }> {
  const { site, visitor } = ctx;
  const provider = await providerOf(ctx, order.method);
  if (!provider?.startCheckout) throw invalidFields({ method: { fault: 'method_unavailable' } });
  try {
    return await provider.startCheckout({
      order,
      description: translate(visitor.language, 'order.description', {
        credits: order.credits,
        site: site.settings.name,
      }),
      successUrl: visitor.origin + orderPagePath(order.id),
      returnUrl: addressOf(ctx, order, 'returned', token),
      declineUrl: addressOf(ctx, order, 'declined', token),
      cancelUrl: addressOf(ctx, order, 'cancelled', token),
      cardToken,
    });
  } catch (err) {
    return refuseOutage(ctx, order, err);
  }
}

/**
 * Prices an order and opens its checkout, before any transaction starts. Only the answer tells
 * the buyer where to pay, so a checkout whose order is never stored cannot be paid.
 */
export async function prepareCheckout(
  ctx: MemberContext,
  wish: Wish,
): Promise<{ draft: OrderDraft; url: string }> {
  const token = randomToken();
  const draft = { ...(await draftOrder(ctx, wish)), declineTokenHash: hashToken(token) };
  const provider = await providerOf(ctx, draft.method);
  await provider?.requireUp?.().catch((err: unknown) => refuseOutage(ctx, draft, err));
  if (wish.saved_card && wish.method === 'card' && (await savedCardOf(ctx, ctx.member.id))) {
    // Answers are kept for repeats, so the card's token joins the address only on the way out.
    return { draft: { ...draft, savedCard: true }, url: addressOf(ctx, draft, 'one-click', token) };
  }
  const { url, checkoutId } = await startCheckout(ctx, draft, { token });
  return { draft: { ...draft, checkoutId }, url };
}

/** Uses up the saved card. If it has gone meanwhile, the provider asks for a card as usual. */
export async function oneClickUrl(ctx: MemberContext, order: OrderRow, token: string): Promise<string> {
  const cardToken = await takeCardToken(ctx, order.accountId);
  return (await startCheckout(ctx, order, { token, cardToken })).url;
}
