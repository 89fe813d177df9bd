import type { AnswerOf, Bundle } from '@kindling/shared/contract';
import { useAnswer, type Answer } from '@kindling/shared/http';
import { useState } from 'react';

type Prices = AnswerOf<'GET /api/bundles'>;

export interface Offer extends Prices {
  /** Undefined if what the address names is not on sale. */
  bundle: Bundle | undefined;
}

function nearest(bundles: Bundle[], { credits }: Bundle): Bundle | undefined {
  return [...bundles].sort((a, b) => Math.abs(a.credits - credits) - Math.abs(b.credits - credits))[0];
}

/**
 * A bundle with its country's prices and methods. Each country has bundles of its own, so after a change
 * of country it is the one nearest in size. While those load, the last offer stays and is `outdated`.
 */
export function useOffer(
  id: string | undefined,
  country: string | undefined,
): Answer<Offer> & { outdated: boolean } {
  const { data: prices, error, reload } = useAnswer('GET /api/bundles', { query: { country } });
  const [shown, setShown] = useState<{
    prices: Prices;
    id: string | undefined;
    bundle: Bundle | undefined;
  }>();

  if (prices && (prices !== shown?.prices || id !== shown.id)) {
    const named = prices.bundles.find((bundle) => String(bundle.id) === id);
    const before = shown?.id === id ? shown?.bundle : undefined;
    setShown({ prices, id, bundle: named ?? (before && nearest(prices.bundles, before)) });
  }
  return { data: shown && { ...shown.prices, bundle: shown.bundle }, error, reload, outdated: !prices };
}
