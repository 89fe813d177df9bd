import { mayOpen } from '@kindling/shared/office';
import { lazy } from '@kindling/shared/remote';
import type { ReactNode } from 'react';

const RevenuePage = lazy(() => import('./revenue/revenue-page'));
const CodesPage = lazy(() => import('./codes/codes-page'));

/** Where the sidebar leads: the first tab that the role may open. */
export default function StartPage(): ReactNode {
  return mayOpen('admin-payments-revenue') ? <RevenuePage /> : <CodesPage />;
}
