import type { DeployedPackage } from '@kindling/shared/contract';
import { useAnswer } from '@kindling/shared/http';
import { Grid, Loaded, OfficePage, useTable, type Column } from '@kindling/shared/office';
import { pathTo } from '@kindling/shared/router';
import { Muted, TextLink } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { History } from './history';
import { errorRate } from './slots';

function rateOf({ releases }: DeployedPackage, id: string | null): string {
  return errorRate(releases.find((release) => release.id === id));
}

function Canary(deployed: DeployedPackage): ReactNode {
  const { canary } = deployed;
  if (!canary) return 'None';
  return (
    <>
      {canary.id} for {canary.percent}%<Muted $small>Errors: {rateOf(deployed, canary.id)}</Muted>
    </>
  );
}

const COLUMNS: Column<DeployedPackage>[] = [
  {
    title: 'Package',
    kind: 'unbroken',
    cell: ({ name }) => <TextLink to={pathTo('admin-package', { name })}>{name}</TextLink>,
  },
  { title: 'Live', kind: 'unbroken', cell: ({ live }) => live ?? 'None' },
  { title: 'Error rate', kind: 'unbroken', cell: (deployed) => rateOf(deployed, deployed.live) },
  { title: 'Canary', kind: 'unbroken', cell: Canary },
  { title: 'Sites that differ', cell: ({ sites }) => Object.keys(sites).join(', ') || 'None' },
  { title: 'Releases', kind: 'number', cell: ({ releases }) => releases.length },
];

export default function ReleasesPage(): ReactNode {
  return (
    <OfficePage
      title="Releases"
      lead="Open a package to promote or roll back. An error rate is the share of visitors for whom a release failed in the last 24 hours."
    >
      <Loaded answer={useAnswer('GET /api/admin/deployments')}>
        {({ packages }) => (
          <Grid label="Packages" columns={COLUMNS} rows={packages} empty="Nothing is published." />
        )}
      </Loaded>
      <History table={useTable('GET /api/admin/deployment-history')} />
    </OfficePage>
  );
}
