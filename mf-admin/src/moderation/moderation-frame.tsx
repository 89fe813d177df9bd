import { OfficePage, Tabs } from '@kindling/shared/office';
import { pathTo } from '@kindling/shared/router';
import type { ReactNode } from 'react';

export function ModerationFrame({ children }: { children: ReactNode }): ReactNode {
  const tabs = [
    { to: pathTo('admin-moderation'), label: 'Queue' },
    { to: pathTo('admin-moderation-decided'), label: 'Decided' },
    { to: pathTo('admin-moderation-sanctions'), label: 'Sanctions' },
  ];
  return (
    <OfficePage title="Moderation" actions={<Tabs label="Moderation" tabs={tabs} />}>
      {children}
    </OfficePage>
  );
}
