import { color, fontSize, radius } from '@kindling/shared/theme';
import { Muted } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Scroller = styled.div`
  position: relative;
  overflow-x: auto;
  border: 1px solid ${color.line};
  border-radius: ${radius.banner};
  background: ${color.surface};

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: ${fontSize.small};
  }

  th,
  td {
    max-width: 420px;
    padding: 10px 14px;
    overflow-wrap: break-word;
    text-align: left;
  }

  th {
    background: ${color.sunken};
    font-size: ${fontSize.caption};
    white-space: nowrap;
  }

  td {
    border-top: 1px solid ${color.line};
  }

  .number,
  .unbroken {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .number {
    text-align: right;
  }

  > p {
    padding: 32px 16px;
    text-align: center;
  }
`;

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** Both stay on one line, as a date should; a number also stands to the right. */
  kind?: 'number' | 'unbroken';
}

export interface GridProps<Row> {
  /** What the rows are, for a screen reader. */
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  /** What is said in place of no rows. */
  empty: string;
}

/** Rows that are all at hand. `DataTable` adds search, pages and export. */
export function Grid<Row>({ label, columns, rows, empty }: GridProps<Row>): ReactNode {
  if (rows.length === 0) {
    return (
      <Scroller>
        <Muted>{empty}</Muted>
      </Scroller>
    );
  }
  return (
    <Scroller role="group" aria-label={label} tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ title, kind }) => (
              <th key={title} scope="col" className={kind}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={(row as { id?: number }).id ?? index}>
              {columns.map(({ title, kind, cell }) => (
                <td key={title} className={kind}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
