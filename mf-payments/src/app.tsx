import { defineRemote, lazy } from '@kindling/shared/remote';
import { CreditsPage, PremiumPage } from './bundles/bundles-page';
import { CheckoutPage } from './checkout/checkout-page';
import { manifest } from './manifest';
import { PricingPage } from './pricing/pricing-page';

export default defineRemote(manifest, {
  pages: {
    'admin-payments': lazy(() => import('./office/start-page')),
    'admin-payments-providers': lazy(() => import('./office/providers-page')),
    'admin-payments-debits': lazy(() => import('./office/debits/debits-page')),
    directdebit: lazy(() => import('./direct-debit/direct-debit-page')),
    'admin-payments-revenue': lazy(() => import('./office/revenue/revenue-page')),
    'admin-payments-orders': lazy(() => import('./office/orders/orders-page')),
    'admin-payments-order': lazy(() => import('./office/orders/order-page')),
    'admin-payments-refunds': lazy(() => import('./office/refunds/refunds-page')),
    'admin-payments-prices': lazy(() => import('./office/prices/prices-page')),
    'admin-payments-codes': lazy(() => import('./office/codes/codes-page')),
    credits: CreditsPage,
    premium: PremiumPage,
    pricing: PricingPage,
    'credits-id-paymentmethod': CheckoutPage,
    'credits-repeat-order': lazy(() => import('./repeat/repeat-page')),
    transactions: lazy(() => import('./transactions/transaction-page')),
    'transactions-history': lazy(() => import('./history/history-page')),
    'transactions-receipt': lazy(() => import('./receipt/receipt-page')),
  },
});
