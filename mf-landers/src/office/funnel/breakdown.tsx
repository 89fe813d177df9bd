import type { AnswerOf, FunnelGrouping, FunnelLine, FunnelSteps } from '@kindling/shared/contract';
import { DataTable, formatCount, formatDay, Panel, type Column, type Table } from '@kindling/shared/office';
import { Notice, TextButton } from '@kindling/shared/ui';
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

/** Eleven columns fit a laptop only this way. */
const Dense = styled.div`
  table :is(th, td) {
    padding-inline: 9px;
    vertical-align: baseline;
  }
`;

type Group = FunnelLine & { lines: FunnelLine[] };

/** A line without counts is a further currency of the one before it. */
function groupsOf(lines: FunnelLine[]): Group[] {
  const groups: Group[] = [];
  for (const line of lines) {
    const last = groups.at(-1);
    if (last && line.visits === undefined) last.lines.push(line);
    else groups.push({ ...line, lines: [line] });
  }
  return groups;
}

function shortPath(path: string): string {
  return path === '/' ? 'Home page' : path.replace(/^\/landers\//, '');
}

const AMOUNT_COLUMNS = MONEY_COLUMNS.map((column): Column<Group> => ({
  ...column,
  cell: ({ lines }) => lines.map((line, index) => <div key={index}>{column.cell(line)}</div>),
}));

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
  const { data, filters } = table;
  const by = filters.values.by as FunnelGrouping;
  const deeper = DEEPER[by];
  const namesLanders = by === 'lander' || by === 'variant';

  function nameOf({ name }: FunnelLine): ReactNode {
    if (!name) return 'None';
    const words = by === 'day' ? formatDay(name) : namesLanders ? shortPath(name) : name;
    return (
      <Name>
        {deeper ? (
          <TextButton onClick={() => filters.set({ [by]: name, by: deeper, q: '' })}>{words}</TextButton>
        ) : (
          words
        )}
      </Name>
    );
  }
  const names: Column<FunnelLine>[] = [{ title: namesLanders ? 'Lander' : GROUPINGS[by], cell: nameOf }];
  if (by === 'variant') {
    names.push({
      title: 'Variant',
      cell: ({ variant }) => <Name>{variant ? shortPath(variant) : 'No test'}</Name>,
    });
  }

  return (
    <Panel title="Breakdown" lead="Choose a name to look inside it.">
      {data?.cut && <Notice>The smallest groups are left out. Search, or choose a shorter period.</Notice>}
      <Dense>
        <DataTable<Group>
          label="Funnel"
          table={{ ...table, data: data && { total: data.total, rows: groupsOf(data.rows) } }}
          search="Search names"
          filters={[{ name: 'by', label: 'Group by', options: GROUPINGS }]}
          columns={[...names, ...STEP_COLUMNS, ...AMOUNT_COLUMNS]}
          empty="No visits match."
        />
      </Dense>
    </Panel>
  );
}
