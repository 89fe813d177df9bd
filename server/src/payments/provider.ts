import type { OrderRow } from './tables';

/** A payment, in the provider's verified word. */
export interface Sale {
  saleId: string;
  /** In minor units. */
  amount: number;
  currency: string;
}

/** Money of a sale that went back to the buyer. */
export interface Reversal extends Sale {
  kind: 'refund' | 'chargeback';
  transactionId: string;
}

export interface Checkout {
  order: OrderRow;
  description: string;
  successUrl: string;
  declineUrl: string;
}

/** What orders need of a payment provider. Its own hook reports sales and reversals to `settlement.ts`. */
export interface Provider {
  takes(currency: string): boolean;
  /** The page on which the buyer pays. */
  checkoutUrl(checkout: Checkout): string;
  /** Gives nothing for an unpaid order, and throws if the provider cannot tell. */
  findSale(order: OrderRow): Promise<Sale | undefined>;
}
