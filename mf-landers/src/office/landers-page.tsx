import { mayOpen, OfficePage, Tabs } from '@kindling/shared/office';
import { pathTo } from '@kindling/shared/router';
import type { ReactNode } from 'react';

const TABS = {
  'admin-landers': 'Landers',
  'admin-landers-tests': 'Split tests',
  'admin-landers-funnel': 'Funnel',
  'admin-landers-links': 'Links',
  'admin-landers-networks': 'Affiliates',
};

interface LandersPageProps {
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** The frame of the pages under `/admin/landers`. */
export function LandersPage({ children, ...head }: LandersPageProps): ReactNode {
  const tabs = Object.entries(TABS)
    .filter(([route]) => mayOpen(route))
    .map(([route, label]) => ({ to: pathTo(route), label }));
  return (
    <OfficePage title="Landers" {...head}>
      {tabs.length > 1 && <Tabs label="Landers" tabs={tabs} />}
      {children}
    </OfficePage>
  );
}
