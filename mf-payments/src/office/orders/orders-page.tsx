import type { BookedOrder } from '@kindling/shared/contract';
import {
  DataTable,
  formatCount,
  formatMoment,
  formatMoney,
  onSite,
  useTable,
  type Column,
} from '@kindling/shared/office';
import { pathTo } from '@kindling/shared/router';
import { CURRENCIES } from '@kindling/shared/rules';
import { Notice, TextLink } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { MemberLink, OrderLink } from '../links';
import { named } from '../options';
import { PaymentsPage } from '../payments-page';
import { METHODS } from '../words';
import { Status, STATUSES } from './status';

const COLUMNS: Column<BookedOrder>[] = [
  { title: 'Order', kind: 'unbroken', cell: ({ id }) => <OrderLink id={id} /> },
  { title: 'Amount', kind: 'number', cell: formatMoney },
  { title: 'Status', cell: Status },
  { title: 'When', kind: 'unbroken', cell: ({ created_at }) => formatMoment(created_at) },
  { title: 'Member', cell: ({ member_id, member }) => <MemberLink id={member_id} name={member} /> },
  { title: 'Credits', kind: 'number', cell: ({ credits }) => formatCount(credits) },
  { title: 'Method', kind: 'unbroken', cell: ({ method }) => METHODS[method] },
  { title: 'Code', kind: 'unbroken', cell: ({ code }) => code },
];

export default function OrdersPage(): ReactNode {
  const table = useTable('GET /api/admin/sites/{site}/orders', { params: onSite() });
  const { code, member } = table.filters.values;
  return (
    <PaymentsPage lead="The export has each order's VAT. With “Ever paid”, the dates are those of payment.">
      {(code ?? member) && (
        <Notice action={<TextLink to={pathTo('admin-payments-orders')}>Show all</TextLink>}>
          Only orders {code ? `with the code ${code}` : `of member #${member ?? ''}`}.
        </Notice>
      )}
      <DataTable
        table={table}
        label="Orders"
        columns={COLUMNS}
        search="Order, sale, code, name or e-mail"
        filters={[
          { name: 'status', label: 'Status', options: { '': 'Any', paid: 'Ever paid', ...STATUSES } },
          { name: 'from', label: 'From' },
          { name: 'to', label: 'To' },
          { name: 'method', label: 'Method', options: { '': 'Any', ...METHODS } },
          { name: 'currency', label: 'Currency', options: { '': 'Any', ...named(CURRENCIES) } },
        ]}
        empty="No order fits."
      />
    </PaymentsPage>
  );
}
