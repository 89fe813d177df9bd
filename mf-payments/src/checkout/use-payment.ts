import type { InputOf } from '@kindling/shared/contract';
import { api, useAction, type Action } from '@kindling/shared/http';
import { useEffect, useState } from 'react';
import { keepPurchase, type Purchase } from '../purchase';

type Wish = InputOf<'POST /api/orders'>['body'];

/** Places an order and leaves for the provider's page. It stays busy until the browser has gone. */
export function usePayment(purchase: Purchase): Action<[Wish]> {
  const [leaving, setLeaving] = useState(false);

  // Back from the provider can bring this page back just as it was left.
  useEffect(() => {
    const stay = (): void => setLeaving(false);
    addEventListener('pageshow', stay);
    return () => removeEventListener('pageshow', stay);
  }, []);

  const action = useAction(async (body: Wish) => {
    const { order, redirect_url } = await api('POST /api/orders', { body });
    keepPurchase(order.id, purchase);
    setLeaving(true);
    location.assign(redirect_url);
  });
  return { ...action, busy: action.busy || leaving };
}
