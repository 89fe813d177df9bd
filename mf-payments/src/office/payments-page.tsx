import { mayOpen, OfficePage, Tabs } from '@kindling/shared/office';
import { pathTo } from '@kindling/shared/router';
import type { ReactNode } from 'react';

const TABS = {
  'admin-payments-revenue': 'Revenue',
  'admin-payments-orders': 'Orders',
  'admin-payments-refunds': 'Refunds',
  'admin-payments-prices': 'Prices',
  'admin-payments-codes': 'Codes',
  'admin-payments-debits': 'Direct debit',
  'admin-payments-providers': 'Providers',
};

interface PaymentsPageProps {
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** The frame of every page under `/admin/payments`. */
export function PaymentsPage({ children, ...head }: PaymentsPageProps): ReactNode {
  const tabs = Object.entries(TABS)
    .filter(([route]) => mayOpen(route))
    .map(([route, label]) => ({ to: pathTo(route), label }));
  return (
    <OfficePage title="Payments" {...head}>
      {tabs.length > 1 && <Tabs label="Payments" tabs={tabs} />}
      {children}
    </OfficePage>
  );
}
