import type { BookedRefund } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import {
  ConfirmButton,
  DataTable,
  formatMoment,
  formatMoney,
  onSite,
  Panel,
  useTable,
  type Column,
} from '@kindling/shared/office';
import { Muted, Tag } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { MemberLink, OrderLink } from '../links';
import { PaymentsPage } from '../payments-page';
import { METHODS } from '../words';
import { Problems } from './problems';

const STATUSES = { manual: 'Waits for staff', pending: 'With the provider', paid: 'Paid' };

function Status({ status, note }: BookedRefund): ReactNode {
  return (
    <>
      <Tag $tone={status === 'manual' ? 'warning' : 'quiet'}>{STATUSES[status]}</Tag>
      {status === 'manual' && <Muted $small>{note}</Muted>}
    </>
  );
}

const COLUMNS: Column<BookedRefund>[] = [
  { title: 'Order', kind: 'unbroken', cell: ({ order }) => <OrderLink id={order} /> },
  { title: 'Amount', kind: 'number', cell: formatMoney },
  { title: 'Status', cell: Status },
  { title: 'Asked', kind: 'unbroken', cell: ({ created_at }) => formatMoment(created_at) },
  { title: 'By', cell: ({ cause }) => (cause === 'staff' ? 'Staff' : 'Member') },
  { title: 'Member', cell: ({ member_id, member }) => <MemberLink id={member_id} name={member} /> },
  { title: 'Method', kind: 'unbroken', cell: ({ method }) => METHODS[method] },
];

export default function RefundsPage(): ReactNode {
  const table = useTable('GET /api/admin/sites/{site}/refunds', { params: onSite() });

  const close = ({ id, status, owed, currency, method, sale_id }: BookedRefund): ReactNode =>
    status === 'manual' && (
      <ConfirmButton
        label="Mark as paid"
        question={`Did you transfer ${formatMoney({ amount: owed, currency })}?`}
        onConfirm={() =>
          api('POST /api/admin/sites/{site}/refunds/{id}/paid', { params: onSite({ id }) }).then(table.reload)
        }
      >
        This moves no money: it records a bank transfer that you made.
        {method !== 'directdebit' &&
          ` If you refund sale ${sale_id ?? ''} at the provider instead, do not mark it: the provider’s news closes it.`}
      </ConfirmButton>
    );

  return (
    <PaymentsPage lead="To give a refund, open its order.">
      <Problems />
      <Panel title="Refunds" lead="Those that wait for staff come first.">
        <DataTable
          table={table}
          label="Refunds"
          columns={[...COLUMNS, { title: 'Action', kind: 'unbroken', cell: close }]}
          search="Order, sale or name"
          filters={[
            { name: 'status', label: 'Status', options: { '': 'Any', ...STATUSES } },
            { name: 'from', label: 'From' },
            { name: 'to', label: 'To' },
          ]}
          empty="No refund fits."
        />
      </Panel>
    </PaymentsPage>
  );
}
