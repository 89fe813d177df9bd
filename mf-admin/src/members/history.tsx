import type { MemberBooking, MemberOrder, MemberReport } from '@kindling/shared/contract';
import {
  DataTable,
  formatCount,
  formatMoment,
  formatMoney,
  inWords,
  onSite,
  Tabs,
  useTable,
  type Column,
} from '@kindling/shared/office';
import { pathTo } from '@kindling/shared/router';
import type { ReactNode } from 'react';
import { REASONS } from '../moderation/words';
import { holdsRole, MemberLink } from './marks';

const WHEN: Column<{ at: string }> = { title: 'When', kind: 'unbroken', cell: ({ at }) => formatMoment(at) };

const BOOKINGS: Partial<Record<string, string>> = {
  signup: 'Free at sign-up',
  unanswered: 'Returned: no answer',
  grant: 'Granted by staff',
};

const LEDGER: Column<MemberBooking>[] = [
  WHEN,
  { title: 'What', cell: ({ reason }) => BOOKINGS[reason] ?? inWords(reason) },
  {
    title: 'Credits',
    kind: 'number',
    cell: ({ amount }) => `${amount > 0 ? '+' : ''}${formatCount(amount)}`,
  },
  { title: 'Balance', kind: 'number', cell: ({ balance }) => formatCount(balance) },
  { title: 'Cause', cell: ({ note, cause, reason }) => note ?? (reason !== 'signup' && `No. ${cause}`) },
];

const ORDERS: Column<MemberOrder>[] = [
  WHEN,
  { title: 'Status', cell: ({ status }) => inWords(status) },
  { title: 'Credits', kind: 'number', cell: ({ credits }) => formatCount(credits) },
  { title: 'Amount', kind: 'number', cell: formatMoney },
  { title: 'Method', cell: ({ method }) => inWords(method) },
  { title: 'Code', cell: ({ code }) => code },
  { title: 'Order', kind: 'unbroken', cell: ({ order }) => order },
];

const REPORTS: Column<MemberReport>[] = [
  WHEN,
  {
    title: 'Who',
    cell: ({ direction, other }) => (
      <>
        {direction === 'by' ? 'Reported ' : 'Was reported by '}
        {other ? <MemberLink id={other} /> : 'someone without an account'}
      </>
    ),
  },
  { title: 'Item', cell: ({ item }) => item && inWords(item) },
  { title: 'Reason', cell: ({ reason }) => REASONS[reason] },
  { title: 'Details', cell: ({ details }) => details },
  { title: 'Status', cell: ({ status }) => inWords(status) },
];

function Ledger({ id }: { id: number }): ReactNode {
  const table = useTable('GET /api/admin/sites/{site}/members/{id}/ledger', { params: onSite({ id }) });
  return <DataTable table={table} label="Ledger" columns={LEDGER} empty="No credits have moved." />;
}

function Orders({ id }: { id: number }): ReactNode {
  const table = useTable('GET /api/admin/sites/{site}/members/{id}/orders', { params: onSite({ id }) });
  return <DataTable table={table} label="Orders" columns={ORDERS} empty="No orders." />;
}

function Reports({ id }: { id: number }): ReactNode {
  const table = useTable('GET /api/admin/sites/{site}/members/{id}/reports', { params: onSite({ id }) });
  const options = { '': 'By and about them', about: 'About them', by: 'By them' };
  return (
    <DataTable
      table={table}
      label="Reports"
      columns={REPORTS}
      filters={[{ name: 'direction', label: 'Show', options }]}
      empty="No reports."
    />
  );
}

const PARTS = [
  { name: 'ledger', Table: Ledger, roles: ['support', 'finance'] },
  { name: 'orders', Table: Orders, roles: ['support', 'finance'] },
  { name: 'reports', Table: Reports, roles: ['support', 'moderator'] },
] as const;

interface HistoryProps {
  id: number;
  fictional: boolean;
  part: string | undefined;
}

/** The tables that this person's role may read, one at a time. */
export function History({ id, fictional, part }: HistoryProps): ReactNode {
  const parts = PARTS.filter(({ name, roles }) => holdsRole(...roles) && (!fictional || name === 'reports'));
  const shown = parts.find(({ name }) => name === part) ?? parts[0];
  if (!shown) return null;
  const tabs = parts.map(({ name }) => ({
    label: inWords(name),
    to: pathTo('admin-member', { id, part: name }),
  }));
  return (
    <>
      <Tabs label="History" tabs={tabs} />
      <shown.Table id={id} />
    </>
  );
}
