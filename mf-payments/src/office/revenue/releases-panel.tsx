import type { ReleaseSales } from '@kindling/shared/contract';
import { formatCount, formatShare, Grid, inWords, Panel, type Column } from '@kindling/shared/office';
import { Tag } from '@kindling/shared/ui';
import type { ReactNode } from 'react';

const COLUMNS: Column<ReleaseSales>[] = [
  {
    title: 'Release',
    kind: 'unbroken',
    cell: ({ release, role }) => (
      <>
        {release ?? 'Not known'}{' '}
        {role && <Tag $tone={role === 'live' ? 'new' : 'warning'}>{inWords(role)}</Tag>}
      </>
    ),
  },
  { title: 'Visitors now', kind: 'number', cell: ({ traffic }) => formatShare(traffic) },
  { title: 'Started', kind: 'number', cell: ({ started }) => formatCount(started) },
  { title: 'Still open', kind: 'number', cell: ({ open }) => formatCount(open) },
  { title: 'Paid', kind: 'number', cell: ({ paid }) => formatCount(paid) },
  { title: 'Completed', kind: 'number', cell: ({ share }) => <strong>{formatShare(share)}</strong> },
  { title: 'Likely range', kind: 'number', cell: ({ range }) => range?.map(formatShare).join(' to ') ?? '–' },
];

export function ReleasesPanel({ releases }: { releases: ReleaseSales[] }): ReactNode {
  return (
    <Panel
      title="Checkouts by release"
      lead="Of mf-payments. Where two likely ranges overlap, the difference may be chance. A canary should also start about its share of the checkouts."
    >
      <Grid
        label="Checkouts by release"
        columns={COLUMNS}
        rows={releases}
        empty="No checkout was started in this period."
      />
    </Panel>
  );
}
