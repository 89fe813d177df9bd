import { defineRemote } from '@kindling/shared/remote';
import { CreditsPage, PremiumPage } from './bundles/bundles-page';
import { CheckoutPage } from './checkout/checkout-page';
import { manifest } from './manifest';
import { TransactionPage } from './transactions/transaction-page';

export default defineRemote(manifest, {
  pages: {
    credits: CreditsPage,
    premium: PremiumPage,
    'credits-id-paymentmethod': CheckoutPage,
    transactions: TransactionPage,
  },
});
