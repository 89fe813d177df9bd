import type { ReactNode } from 'react';
import { PaymentsPage } from './payments-page';

export default function StartPage(): ReactNode {
  return <PaymentsPage />;
}
