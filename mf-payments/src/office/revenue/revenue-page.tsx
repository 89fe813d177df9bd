import type { CurrencyRevenue, Takings } from '@kindling/shared/contract';
import { useAnswer } from '@kindling/shared/http';
import { withQuery } from '@kindling/shared/manifest';
import {
  CsvLink,
  DayChart,
  Figures,
  FilterBar,
  FilterField,
  formatCount,
  formatMoney,
  Grid,
  Loaded,
  office,
  onSite,
  Panel,
  useFilters,
  type Column,
} from '@kindling/shared/office';
import { pathTo } from '@kindling/shared/router';
import { Notice, TextLink } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { named } from '../options';
import { PaymentsPage } from '../payments-page';
import { METHODS } from '../words';
import { ReleasesPanel } from './releases-panel';

const SUMS = {
  sales: 'Sales',
  refunds: 'Refunds',
  chargebacks: 'Chargebacks',
  net: 'Net',
  vat: 'Of which VAT',
};

const COLUMNS: Column<Takings & { name: string; currency: string }>[] = [
  { title: 'Paid orders', kind: 'number', cell: ({ orders }) => formatCount(orders) },
  ...Object.entries(SUMS).map(([sum, title]) => ({
    title,
    kind: 'number' as const,
    cell: (row: Takings & { currency: string }) =>
      formatMoney({ amount: row[sum as keyof Takings], currency: row.currency }),
  })),
];

function TakingsGrid({
  by,
  rows,
}: {
  by: string;
  rows: (Takings & { name: string; currency: string })[];
}): ReactNode {
  return (
    <Grid
      label={`Revenue by ${by.toLowerCase()}`}
      columns={[{ title: by, kind: 'unbroken', cell: ({ name }) => name }, ...COLUMNS]}
      rows={rows}
      empty="Nothing was paid in this period."
    />
  );
}

function InCurrency({ currency, days, methods, ...sums }: CurrencyRevenue): ReactNode {
  const money = (amount: number): string => formatMoney({ amount, currency });
  return (
    <>
      <Figures
        of={{
          'Net revenue': money(sums.net),
          'Paid orders': formatCount(sums.orders),
          'Average order': sums.orders > 0 && money(sums.sales / sums.orders),
          'Refunded or charged back': money(sums.refunds + sums.chargebacks),
        }}
      />
      <Panel title={`Net revenue in ${currency}`} lead="Money that went back counts on the day that it did.">
        <DayChart label={`Net revenue in ${currency} by day`} days={days} format={money} />
        <TakingsGrid
          by="Method"
          rows={methods.map((row) => ({ ...row, currency, name: METHODS[row.method] }))}
        />
      </Panel>
    </>
  );
}

export default function RevenuePage(): ReactNode {
  const { values, set } = useFilters();
  const query = { from: values.from, to: values.to };
  const answer = useAnswer('GET /api/admin/sites/{site}/revenue/summary', { params: onSite(), query });
  const { currencies = [], to_do = 0, from, to } = answer.data ?? {};
  const shown = currencies.find(({ currency }) => currency === values.currency) ?? currencies[0];
  const filters = { set, values: { from, to, ...values, currency: shown?.currency } };
  const { id, time_zone } = office().site;

  return (
    <PaymentsPage lead={`Amounts include VAT. Days are those of ${time_zone}.`}>
      {to_do > 0 && (
        <Notice action={<TextLink to={pathTo('admin-payments-refunds')}>Show</TextLink>}>
          Refunds and payments that need attention: {formatCount(to_do)}.
        </Notice>
      )}
      <FilterBar>
        <FilterField name="from" label="From" filters={filters} />
        <FilterField name="to" label="To" filters={filters} />
        {shown && (
          <FilterField
            name="currency"
            label="Currency"
            options={named(currencies.map(({ currency }) => currency))}
            filters={filters}
          />
        )}
        {answer.data && (
          <CsvLink address={withQuery(`/api/admin/sites/${id}/revenue`, { ...query, format: 'csv' })} />
        )}
      </FilterBar>
      <Loaded answer={answer}>
        {({ releases }) => (
          <>
            {shown && <InCurrency {...shown} />}
            <Panel title="All currencies" lead="Each is counted by itself: nothing is converted.">
              <TakingsGrid by="Currency" rows={currencies.map((row) => ({ ...row, name: row.currency }))} />
            </Panel>
            <ReleasesPanel releases={releases} />
          </>
        )}
      </Loaded>
    </PaymentsPage>
  );
}
