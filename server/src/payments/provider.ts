import type { OrderRow, RefundRow } from './tables';

/** A payment, in the provider's verified word. */
export interface Sale {
  saleId: string;
  /** In minor units. */
  amount: number;
  currency: string;
  /** For a provider that refunds by another id than the sale's. */
  transactionId?: string;
  /** Lets the buyer pay once more without typing the card. */
  card?: { token: string; brand?: string; lastDigits?: string };
}

/** Money of a sale that went back to the buyer. */
export interface Reversal extends Pick<Sale, 'saleId' | 'amount' | 'currency'> {
  kind: 'refund' | 'chargeback';
  transactionId: string;
  /** The refund that this pays, where that is known. */
  refundId?: number;
}

export interface Checkout {
  order: Pick<OrderRow, 'id' | 'amount' | 'currency'>;
  description: string;
  successUrl: string;
  /** Collects the payment on the way to the order's page. */
  returnUrl: string;
  declineUrl: string;
  cancelUrl: string;
  cardToken?: string;
}

/** `underway` is a payment that the buyer has made and that the provider has not cleared yet. */
export type Standing =
  { state: 'paid'; sale: Sale; reversals?: Reversal[] } | { state: 'unpaid' | 'underway' | 'declined' };

export type RefundOutcome =
  | { state: 'paid'; reversal: Reversal }
  | { state: 'underway' }
  /** The provider cannot or will not pay it. The reason is for staff. */
  | { state: 'manual'; reason: string };

/**
 * What orders need of a payment method. Its own hook reports sales and reversals to `settlement.ts`.
 * All but `takes` may call the provider: they throw if it cannot tell, and never run in a transaction.
 */
export interface Provider {
  takes(country: string, currency: string): boolean;
  /** Throws while the provider is down. For one whose checkout is a plain link, which would not tell. */
  requireUp?(): Promise<void>;
  /** The page on which the buyer pays. A method without one places its orders by calls of its own. */
  startCheckout?(checkout: Checkout): Promise<{ url: string; checkoutId?: string }>;
  /** Also collects a payment that the buyer has approved, if the order is still pending. */
  standingOf?(order: OrderRow): Promise<Standing>;
  /** Pays once, however often it is asked. Without it, every refund is a task for staff. */
  refund?(order: OrderRow, refund: RefundRow): Promise<RefundOutcome>;
  /** Throws unless the provider accepts the site's keys. No money moves. */
  tryKeys?(): Promise<void>;
}
