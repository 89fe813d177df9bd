import { color, fontSize, size } from '@kindling/shared/theme';
import { Icon, IconButton, Muted, SelectField, Stack, TextField } from '@kindling/shared/ui';
import { ChevronLeft, ChevronRight, Download, Search } from 'lucide';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { TABLE_PAGE_SIZE } from '../rules/limits';
import { formatCount } from './formats';
import { Grid, type GridProps } from './grid';
import { Loaded } from './loaded';
import { Row } from './office-page';
import type { Filters, Table } from './use-filters';

const TYPING_PAUSE_MS = 300;

/** The filters above a table or a report. */
export const FilterBar = styled(Row)`
  align-items: end;

  > div {
    flex: 1 1 150px;
    max-width: 220px;
  }

  > .search {
    flex-basis: 240px;
    max-width: 360px;
  }

  input,
  select {
    height: ${size.target};
  }
`;

const Export = styled.a`
  display: inline-flex;
  align-items: center;
  gap: 6px;
  min-height: ${size.target};
  margin-left: auto;
  color: ${color.link};
  font-size: ${fontSize.small};
  font-weight: 700;
`;

export function CsvLink({ address }: { address: string }): ReactNode {
  return (
    <Export href={address} download>
      <Icon icon={Download} size={18} />
      Export to CSV
    </Export>
  );
}

const Pager = styled(Row)`
  justify-content: end;
`;

function SearchField({ label, filters }: { label: string; filters: Filters }): ReactNode {
  const [typed, setTyped] = useState<string>();
  const apply = useEffectEvent((q: string) => {
    filters.set({ q });
    setTyped(undefined);
  });
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => apply(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <TextField
      className="search"
      type="search"
      label={label}
      maxLength={200}
      value={typed ?? filters.values.q ?? ''}
      onChange={({ target }) => setTyped(target.value)}
      trailing={<Icon icon={Search} size={18} />}
    />
  );
}

export interface FilterChoice {
  /** The query parameter. */
  name: string;
  label: string;
  /** The words for each value, where the empty value means no filter. Without options it is a date. */
  options?: Record<string, string>;
}

export function FilterField({
  name,
  label,
  options,
  filters,
}: FilterChoice & { filters: Filters }): ReactNode {
  const field = {
    label,
    value: filters.values[name] ?? '',
    onChange: ({ target }: { target: { value: string } }) => filters.set({ [name]: target.value }),
  };
  if (!options) return <TextField type="date" {...field} />;
  return (
    <SelectField {...field}>
      {Object.entries(options).map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </SelectField>
  );
}

function Pages({ total, filters }: { total: number; filters: Filters }): ReactNode {
  const page = Number(filters.values.page ?? 1);
  const pages = Math.max(1, Math.ceil(total / TABLE_PAGE_SIZE));
  const turnTo = (next: number) => () => filters.set({ page: String(Math.min(next, pages)) });
  const paged = pages > 1 || page > 1;
  return (
    <Pager>
      <Muted $small role="status">
        {formatCount(total)} in all{paged && ` · page ${page} of ${formatCount(pages)}`}
      </Muted>
      {paged && (
        <>
          <IconButton
            icon={ChevronLeft}
            label="Previous page"
            disabled={page <= 1}
            onClick={turnTo(page - 1)}
          />
          <IconButton
            icon={ChevronRight}
            label="Next page"
            disabled={page >= pages}
            onClick={turnTo(page + 1)}
          />
        </>
      )}
    </Pager>
  );
}

interface DataTableProps<Row> extends Omit<GridProps<Row>, 'rows'> {
  table: Table<{ rows: Row[]; total: number }>;
  /** The label of the search field, which says what it looks in. Left out, there is none. */
  search?: string;
  filters?: readonly FilterChoice[];
}

export function DataTable<Row>({ table, search, filters = [], ...grid }: DataTableProps<Row>): ReactNode {
  return (
    <Stack $gap={12}>
      <FilterBar>
        {search && <SearchField label={search} filters={table.filters} />}
        {filters.map((choice) => (
          <FilterField key={choice.name} {...choice} filters={table.filters} />
        ))}
        <CsvLink address={table.csvAddress} />
      </FilterBar>
      <Loaded answer={table}>
        {({ rows, total }) => (
          <>
            <Grid {...grid} rows={rows} />
            {total > 0 && <Pages total={total} filters={table.filters} />}
          </>
        )}
      </Loaded>
    </Stack>
  );
}
