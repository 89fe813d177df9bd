import type { ReleaseEvent } from '@kindling/shared/contract';
import { DataTable, formatMoment, Panel, type Column, type Table } from '@kindling/shared/office';
import { Muted } from '@kindling/shared/ui';
import type { ReactNode } from 'react';

const DONE: Record<ReleaseEvent['action'], string> = {
  publish: 'Published',
  promote: 'Promoted',
  canary: 'Canary',
  rollback: 'Rolled back',
  withdraw: 'The canary was withdrawn',
  upgrade: 'Came with the server',
  prune: 'Deleted',
};

function Deed({ action, percent, reason }: ReleaseEvent): ReactNode {
  return (
    <>
      {DONE[action]}
      {percent !== null && ` for ${percent}%`}
      {reason && <Muted $small>{reason}</Muted>}
    </>
  );
}

const COLUMNS: Column<ReleaseEvent>[] = [
  { title: 'When', kind: 'unbroken', cell: ({ at }) => formatMoment(at) },
  { title: 'Package', kind: 'unbroken', cell: ({ name }) => name },
  { title: 'What', cell: Deed },
  { title: 'Release', kind: 'unbroken', cell: ({ id }) => id },
  { title: 'In place of', kind: 'unbroken', cell: ({ replaced }) => replaced },
  { title: 'Site', cell: ({ site }) => site ?? 'All' },
  { title: 'Who', cell: ({ actor }) => actor },
];

export function History({ table }: { table: Table<{ rows: ReleaseEvent[]; total: number }> }): ReactNode {
  return (
    <Panel title="History" lead="What was done here, from the command line, and by the server itself.">
      <DataTable
        table={table}
        label="History"
        columns={COLUMNS}
        search="Release, site or person"
        empty="Nothing in the history fits."
      />
    </Panel>
  );
}
