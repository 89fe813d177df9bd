import { sameSitePath } from '@kindling/shared/manifest';
import { useSearchParams } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';

/** What the pages of one purchase hand on to each other in their query. */
export type Purchase = Record<'next' | 'country', string | undefined>;

function purchaseIn(query: URLSearchParams): Purchase {
  return {
    next: sameSitePath(query.get('next')),
    country: session.site.settings.countries.find((country) => country === query.get('country')),
  };
}

export function usePurchase(): Purchase {
  return purchaseIn(useSearchParams()[0]);
}

function keyOf(order: string): string {
  return `purchase:${order}`;
}

/** Keeps the purchase while the member is on the provider's site, whose way back has no query. */
export function keepPurchase(order: string, { next = '', country = '' }: Purchase): void {
  try {
    sessionStorage.setItem(keyOf(order), new URLSearchParams({ next, country }).toString());
  } catch {
    // Where storage is blocked the payment still works, and only the way back is lost.
  }
}

export function keptPurchase(order: string): Purchase {
  try {
    return purchaseIn(new URLSearchParams(sessionStorage.getItem(keyOf(order)) ?? ''));
  } catch {
    return purchaseIn(new URLSearchParams());
  }
}
