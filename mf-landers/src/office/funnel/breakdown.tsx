import type { AnswerOf, FunnelGrouping, FunnelLine, FunnelSteps } from '@kindling/shared/contract';
import { DataTable, formatCount, formatDay, Panel, type Column, type Table } from '@kindling/shared/office';
import { Notice, TextButton, VisuallyHidden } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { MONEY_COLUMNS } from './money-columns';
import { STEPS } from './totals';

export const GROUPINGS: Record<FunnelGrouping, string> = {
  lander: 'Lander',
  variant: 'Variant',
  network: 'Network',
  sub1: 'Sub id 1',
  sub2: 'Sub id 2',
  sub3: 'Sub id 3',
  day: 'Day',
};

/** What a click on a name divides that group by. */
const DEEPER: Partial<Record<FunnelGrouping, FunnelGrouping>> = {
  lander: 'variant',
  network: 'sub1',
  sub1: 'sub2',
  sub2: 'sub3',
  sub3: 'day',
};

const Name = styled.div`
  width: max-content;
  max-width: 240px;
  overflow-wrap: anywhere;

  button {
    text-align: left;
  }
`;

const STEP_COLUMNS = Object.entries(STEPS).map(([step, title]): Column<FunnelLine> => ({
  title,
  kind: 'number',
  cell: ({ [step as keyof FunnelSteps]: count }) => count !== undefined && formatCount(count),
}));

export function Breakdown({
  table,
}: {
  table: Table<AnswerOf<'GET /api/admin/sites/{site}/funnel'>>;
}): ReactNode {
  const by = table.filters.values.by as FunnelGrouping;
  const deeper = DEEPER[by];

  function nameOf({ name, visits }: FunnelLine): ReactNode {
    const words =
      by === 'day' ? formatDay(name) : name === '/' && by === 'lander' ? 'Home page' : name || 'None';
    if (visits === undefined) return <VisuallyHidden>{words}</VisuallyHidden>;
    if (!name || !deeper) return <Name>{words}</Name>;
    return (
      <Name>
        <TextButton onClick={() => table.filters.set({ [by]: name, by: deeper, q: '' })}>{words}</TextButton>
      </Name>
    );
  }
  const variant: Column<FunnelLine> = {
    title: 'Variant',
    cell: (line) => line.visits !== undefined && <Name>{line.variant || 'No test'}</Name>,
  };
  const names =
    by === 'variant'
      ? [{ title: 'Lander', cell: nameOf }, variant]
      : [{ title: GROUPINGS[by], cell: nameOf }];

  return (
    <Panel
      title="Breakdown"
      lead="Choose a name to look inside it. Each further currency has a line of its own."
    >
      {table.data?.cut && (
        <Notice>The smallest groups are left out. Search, or choose a shorter period.</Notice>
      )}
      <DataTable
        label="Funnel"
        table={table}
        search="Search names"
        filters={[{ name: 'by', label: 'Group by', options: GROUPINGS }]}
        columns={[...names, ...STEP_COLUMNS, ...MONEY_COLUMNS]}
        empty="No visits match."
      />
    </Panel>
  );
}
