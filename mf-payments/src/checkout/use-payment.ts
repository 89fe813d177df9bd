import type { InputOf } from '@kindling/shared/contract';
import { api, useAction, type Action } from '@kindling/shared/http';
import { session } from '@kindling/shared/session';
import { useEffect, useState } from 'react';
import { keepPurchase, type Purchase } from '../purchase';

type Wish = InputOf<'POST /api/orders'>['body'];

/**
 * Places an order and leaves for the provider's page. It stays busy until the browser has gone.
 * A refusal may mean that the page shows an old price, so it is priced afresh.
 */
export function usePayment(purchase: Purchase, reloadPrices: () => void): Action<[Wish]> {
  const [leaving, setLeaving] = useState(false);

  // Back from the provider can bring this page back just as it was left.
  useEffect(() => {
    const stay = (): void => setLeaving(false);
    addEventListener('pageshow', stay);
    return () => removeEventListener('pageshow', stay);
  }, []);

  const action = useAction(async (body: Wish) => {
    const { order, redirect_url } = await api('POST /api/orders', { body }).catch((error: unknown) => {
      reloadPrices();
      session.offers.refresh().catch(() => undefined);
      throw error;
    });
    keepPurchase(order.id, purchase);
    setLeaving(true);
    location.assign(redirect_url);
  });
  return { ...action, busy: action.busy || leaving };
}
