import { defineRemote } from '@kindling/shared/remote';
import { lazy } from 'react';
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
