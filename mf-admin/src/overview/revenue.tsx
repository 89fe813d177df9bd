import {
  Columns,
  DayChart,
  CsvLink,
  formatMoney,
  Loaded,
  onSite,
  Panel,
  useTable,
} from '@kindling/shared/office';
import { Muted } from '@kindling/shared/ui';
import type { ReactNode } from 'react';

export function Revenue(): ReactNode {
  const table = useTable('GET /api/admin/sites/{site}/daily-revenue', { params: onSite() });
  return (
    <Panel
      title="Net revenue"
      lead="Sales less refunds and chargebacks, VAT included. Currencies are never added up."
      actions={<CsvLink address={table.csvAddress} />}
    >
      <Loaded answer={table}>
        {({ rows }) => (
          <Columns $min={300}>
            {rows.length === 0 && <Muted>Nothing was paid or refunded in this period.</Muted>}
            {[...new Set(rows.map((row) => row.currency))].map((currency) => {
              const days = rows
                .filter((row) => row.currency === currency)
                .map(({ day, net }) => ({ day, value: net }));
              const format = (amount: number): string => formatMoney({ amount, currency });
              return (
                <div key={currency}>
                  <h3>{format(days.reduce((sum, { value }) => sum + value, 0))}</h3>
                  <DayChart label={`Net revenue in ${currency}`} days={days} format={format} />
                </div>
              );
            })}
          </Columns>
        )}
      </Loaded>
    </Panel>
  );
}
