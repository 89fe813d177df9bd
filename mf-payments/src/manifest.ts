import { defineManifest, officeRoute } from '@kindling/shared/manifest';
import { Coins, Crown, ReceiptText, Wallet } from 'lucide';

const page = { layout: 'default', access: 'members' } as const;
const shop = { ...page, data: ['/api/bundles?country={country}'] } as const;
const books = { section: 'admin-payments', permit: ['finance'] } as const;

export const manifest = defineManifest({
  routes: [
    { ...shop, name: 'credits', path: '/credits', title: 'payments.credits', traits: ['back-button'] },
    {
      ...shop,
      name: 'premium',
      path: '/premium',
      title: 'payments.get_premium',
      traits: ['members-area'],
      hiddenAlerts: ['photo', 'push'],
    },
    {
      ...shop,
      name: 'pricing',
      path: '/pricing',
      access: 'anyone',
      title: 'payments.pricing',
      traits: ['indexable'],
    },
    {
      ...shop,
      name: 'credits-id-paymentmethod',
      path: '/credits/{id}/{paymentmethod?}',
      title: 'payments.checkout.title',
      section: 'credits',
      traits: ['action-bar', 'back-button'],
    },
    {
      ...page,
      name: 'credits-repeat-order',
      path: '/credits/repeat-order',
      title: 'payments.repeat.title',
      section: 'credits',
      traits: ['action-bar', 'back-button'],
      data: ['/api/repeat-order'],
    },
    {
      ...page,
      name: 'transactions',
      path: '/transactions/{id?}',
      access: 'anyone',
      title: 'payments.order.title',
      data: ['/api/transactions/{id}'],
    },
    // Without an id this one wins, and it needs a login.
    {
      ...page,
      name: 'transactions-history',
      path: '/transactions',
      title: 'payments.history.title',
      traits: ['back-button'],
    },
    {
      ...page,
      name: 'transactions-receipt',
      path: '/transactions/{id}/receipt',
      title: 'payments.receipt.title',
      traits: ['back-button'],
      data: ['/api/transactions/{id}/receipt'],
    },
    officeRoute({
      name: 'admin-payments-providers',
      path: '/admin/payments/providers',
      title: 'Providers',
      permit: [],
    }),
    officeRoute({
      name: 'admin-payments',
      path: '/admin/payments',
      title: 'Payments',
      permit: ['finance', 'marketing'],
    }),
    {
      ...page,
      name: 'directdebit',
      path: '/directdebit',
      title: 'payments.method.directdebit',
      section: 'credits',
      traits: ['back-button'],
      hiddenAlerts: ['photo', 'push'],
    },
    officeRoute({
      name: 'admin-payments-debits',
      path: '/admin/payments/debits',
      title: 'Direct debit',
      permit: ['finance'],
      section: 'admin-payments',
    }),
    officeRoute({
      ...books,
      name: 'admin-payments-revenue',
      path: '/admin/payments/revenue',
      title: 'Revenue',
    }),
    officeRoute({ ...books, name: 'admin-payments-orders', path: '/admin/payments/orders', title: 'Orders' }),
    officeRoute({
      ...books,
      name: 'admin-payments-order',
      path: '/admin/payments/orders/{id}',
      title: 'Order',
    }),
    officeRoute({
      ...books,
      name: 'admin-payments-refunds',
      path: '/admin/payments/refunds',
      title: 'Refunds',
    }),
    officeRoute({ ...books, name: 'admin-payments-prices', path: '/admin/payments/prices', title: 'Prices' }),
    officeRoute({
      ...books,
      name: 'admin-payments-codes',
      path: '/admin/payments/codes',
      title: 'Discount codes',
      permit: ['finance', 'marketing'],
    }),
  ],
  navigation: [
    { place: 'office', group: 'Money', route: 'admin-payments', label: 'Payments', icon: Wallet, order: 30 },
    {
      place: 'wallet',
      route: 'premium',
      label: 'payments.get_premium',
      icon: Crown,
      order: 10,
      audience: 'free',
    },
    {
      place: 'wallet',
      route: 'credits',
      label: 'payments.credits',
      icon: Coins,
      order: 20,
      audience: 'premium',
      badge: 'credits',
    },
    {
      place: 'account',
      route: 'transactions-history',
      label: 'payments.history.title',
      icon: ReceiptText,
      order: 30,
    },
    { place: 'footer', route: 'pricing', label: 'payments.pricing', order: 50 },
  ],
});
