import type { ReactNode } from 'react';
import { LandersPage } from './landers-page';

export default function ListPage(): ReactNode {
  return <LandersPage lead="The pages that your ads lead to." />;
}
