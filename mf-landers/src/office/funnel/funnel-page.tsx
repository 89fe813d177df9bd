import { useAnswer } from '@kindling/shared/http';
import { FilterBar, FilterField, Loaded, onSite, useTable } from '@kindling/shared/office';
import type { ReactNode } from 'react';
import { LandersPage } from '../landers-page';
import { Breakdown, GROUPINGS } from './breakdown';
import { SpendPanel } from './spend-panel';
import { Totals } from './totals';

const SUB_IDS = ['sub1', 'sub2', 'sub3'] as const;

function optionsOf(names: string[] = [], chosen = ''): Record<string, string> {
  return { ...Object.fromEntries(['', ...names, chosen].map((name) => [name, name])), '': 'All' };
}

export default function FunnelPage(): ReactNode {
  const table = useTable('GET /api/admin/sites/{site}/funnel', { params: onSite(), query: { by: 'lander' } });
  const { from, to, lander, network, sub1, sub2, sub3 } = table.filters.values;
  const summary = useAnswer('GET /api/admin/sites/{site}/funnel/summary', {
    params: onSite(),
    query: { from, to, lander, network, sub1, sub2, sub3 },
  });
  const { data } = summary;
  const filters = { ...table.filters, values: { from: data?.from, to: data?.to, ...table.filters.values } };

  function reload(): void {
    summary.reload();
    table.reload();
  }

  return (
    <LandersPage lead="What became of each day's visitors. A sign-up or sale counts for the first lander that the member met, on the day of that visit.">
      <FilterBar>
        <FilterField name="from" label="From" filters={filters} />
        <FilterField name="to" label="To" filters={filters} />
        <FilterField
          name="lander"
          label="Lander"
          options={optionsOf(data?.landers, lander)}
          filters={filters}
        />
        <FilterField
          name="network"
          label="Network"
          options={optionsOf(data?.networks, network)}
          filters={filters}
        />
        {SUB_IDS.map((name) => {
          const value = table.filters.values[name];
          return (
            value && (
              <FilterField
                key={name}
                name={name}
                label={GROUPINGS[name]}
                options={optionsOf([], value)}
                filters={filters}
              />
            )
          );
        })}
      </FilterBar>
      <Loaded answer={summary}>
        {(loaded) => (
          <>
            <Totals summary={loaded} />
            <Breakdown table={table} />
            <SpendPanel summary={loaded} onChange={reload} />
          </>
        )}
      </Loaded>
    </LandersPage>
  );
}
