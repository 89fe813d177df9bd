import type { DeployedPackage } from '@kindling/shared/contract';
import { useAnswer } from '@kindling/shared/http';
import {
  DialogButton,
  formatMoment,
  Grid,
  Loaded,
  office,
  OfficePage,
  Panel,
  Row,
  useTable,
  type Column,
} from '@kindling/shared/office';
import { pathTo, useRoute } from '@kindling/shared/router';
import { EmptyState, Muted, Tag } from '@kindling/shared/ui';
import { PackageX } from 'lucide';
import type { ReactNode } from 'react';
import { PromoteDialog, RollbackDialog } from './dialogs';
import { History } from './history';
import { errorRate, slotOn, type Release, type Slot } from './slots';

interface PartProps {
  deployed: DeployedPackage;
  onChanged: () => void;
}

const SITE_COLUMNS: Column<Slot & { domain: string }>[] = [
  { title: 'Site', cell: ({ domain }) => domain },
  { title: 'Live', kind: 'unbroken', cell: ({ live }) => live ?? 'None' },
  {
    title: 'Canary',
    kind: 'unbroken',
    cell: ({ canary }) => (canary ? `${canary.id} for ${canary.percent}%` : 'None'),
  },
  { title: 'Previous', kind: 'unbroken', cell: ({ previous }) => previous ?? 'None' },
];

function State({ deployed, id }: { deployed: DeployedPackage; id: string }): ReactNode {
  const somewhere = Object.values(deployed.sites);
  if (deployed.live === id) return <Tag $tone="premium">Live</Tag>;
  if (deployed.canary?.id === id) return <Tag $tone="new">Canary for {deployed.canary.percent}%</Tag>;
  if (somewhere.some(({ live }) => live === id)) return <Tag $tone="premium">Live on a site</Tag>;
  if (somewhere.some(({ canary }) => canary?.id === id)) return <Tag $tone="new">Canary on a site</Tag>;
  return deployed.previous === id && <Tag $tone="quiet">Previous</Tag>;
}

function Source({ published_at, bundled, author, commit }: Release): ReactNode {
  return (
    <>
      {formatMoment(published_at)}
      <Muted $small>
        {bundled
          ? 'With the server'
          : [author?.replace(/ <.*>$/, ''), commit?.slice(0, 8)].filter(Boolean).join(' · ')}
      </Muted>
    </>
  );
}

function Errors(release: Release): ReactNode {
  return (
    <>
      {errorRate(release)}
      {release.last_error && <Muted $small>Last: {release.last_error}</Muted>}
    </>
  );
}

function Releases({ deployed, onChanged }: PartProps): ReactNode {
  const alone = !deployed.canary && Object.keys(deployed.sites).length === 0;
  const columns: Column<Release>[] = [
    {
      title: 'Release',
      kind: 'unbroken',
      cell: ({ id }) => (
        <Row>
          {id} <State deployed={deployed} id={id} />
        </Row>
      ),
    },
    { title: 'Published', cell: Source },
    {
      title: 'Scripts',
      kind: 'number',
      cell: ({ brotli_bytes }) => `${(brotli_bytes / 1000).toFixed(1)} kB`,
    },
    { title: 'Error rate', cell: Errors },
    {
      title: 'Actions',
      kind: 'unbroken',
      cell: ({ id }) =>
        alone && id === deployed.live ? (
          'Everyone has it'
        ) : (
          <DialogButton label="Promote">
            {(close) => <PromoteDialog id={id} deployed={deployed} onChanged={onChanged} onClose={close} />}
          </DialogButton>
        ),
    },
  ];
  return (
    <Panel title="Releases" lead="Error rates count the visitors of the last 24 hours, on all sites.">
      <Grid label="Releases" columns={columns} rows={deployed.releases} empty="Nothing is published." />
    </Panel>
  );
}

function Sites({ deployed, onChanged }: PartProps): ReactNode {
  const rows = office().sites.map(({ domain }) => ({ ...slotOn(deployed, domain), domain }));
  const rollBack = (
    <DialogButton label="Roll back" variant="secondary">
      {(close) => <RollbackDialog deployed={deployed} onChanged={onChanged} onClose={close} />}
    </DialogButton>
  );
  return (
    <Panel
      title="Who gets what"
      lead="Visitors get a change with the next page that they load."
      actions={rollBack}
    >
      <Grid label="Who gets what" columns={SITE_COLUMNS} rows={rows} empty="There are no sites." />
    </Panel>
  );
}

export default function PackagePage(): ReactNode {
  const name = useRoute()?.params.name ?? '';
  const answer = useAnswer('GET /api/admin/deployments');
  const history = useTable('GET /api/admin/deployment-history', { query: { name } });

  function reload(): void {
    answer.reload();
    history.reload();
  }

  return (
    <OfficePage title={name} back={{ to: pathTo('admin-releases'), label: 'Releases' }}>
      <Loaded answer={answer}>
        {({ packages }) => {
          const deployed = packages.find((one) => one.name === name);
          if (!deployed) return <EmptyState icon={PackageX} title="No such package" />;
          return (
            <>
              <Sites deployed={deployed} onChanged={reload} />
              <Releases deployed={deployed} onChanged={reload} />
              <History table={history} />
            </>
          );
        }}
      </Loaded>
    </OfficePage>
  );
}
