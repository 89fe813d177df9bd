import type { InputOf } from '@kindling/shared/contract';
import { api, useAction, type Action } from '@kindling/shared/http';
import { pathTo, useNavigate } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { useEffect, useState } from 'react';
import { keepPurchase, type Purchase } from '../purchase';

export type Wish = InputOf<'POST /api/orders'>['body'];

/**
 * Places an order and leaves for the provider's page, or leads to the form of a direct debit. It stays busy
 * until the browser has gone. A refusal may mean that the page shows an old price, so it is priced afresh.
 */
export function usePayment(
  purchase: Purchase,
  reloadPrices: () => void,
  { repeat = false } = {},
): Action<[Wish]> {
  const navigate = useNavigate();
  const [leaving, setLeaving] = useState(false);

  // Back from the provider can bring this page back just as it was left.
  useEffect(() => {
    const stay = (): void => setLeaving(false);
    addEventListener('pageshow', stay);
    return () => removeEventListener('pageshow', stay);
  }, []);

  const action = useAction(async (body: Wish) => {
    if (body.method === 'directdebit') {
      const { bundle, country, code } = body;
      return navigate(
        pathTo('directdebit', {}, { next: purchase.next, bundle, country, code: code ?? undefined }),
      );
    }
    const { order, redirect_url } = await api('POST /api/orders', { body }).catch((error: unknown) => {
      reloadPrices();
      session.offers.refresh().catch(() => undefined);
      throw error;
    });
    keepPurchase(order.id, purchase, repeat);
    setLeaving(true);
    location.assign(redirect_url);
  });
  return { ...action, busy: action.busy || leaving };
}
