import { sameSitePath } from '@kindling/shared/manifest';
import { useSearchParams } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';

/** What the pages of one purchase hand on to each other in their query. */
export type Purchase = Partial<Record<'next' | 'country' | 'code', string | undefined>>;

function purchaseIn(query: URLSearchParams): Purchase {
  return {
    next: sameSitePath(query.get('next')),
    country: session.site.settings.countries.find((country) => country === query.get('country')),
    code: query.get('code')?.trim() || undefined,
  };
}

export function usePurchase(): Purchase {
  return purchaseIn(useSearchParams()[0]);
}

function keyOf(order: string): string {
  return `purchase:${order}`;
}

/** Keeps the purchase while the member is on the provider's site, whose way back has no query. */
export function keepPurchase(
  order: string,
  { next = '', country = '', code = '' }: Purchase,
  repeat = false,
): void {
  try {
    sessionStorage.setItem(
      keyOf(order),
      new URLSearchParams({ next, country, code, repeat: String(repeat) }).toString(),
    );
  } catch {
    // Where storage is blocked the payment still works, and only the way back is lost.
  }
}

function kept(order: string): URLSearchParams {
  try {
    return new URLSearchParams(sessionStorage.getItem(keyOf(order)) ?? '');
  } catch {
    return new URLSearchParams();
  }
}

export function keptPurchase(order: string): Purchase {
  return purchaseIn(kept(order));
}

export function wasRepeat(order: string): boolean {
  return kept(order).get('repeat') === 'true';
}
