import type { ListedMember } from '@kindling/shared/contract';
import {
  DataTable,
  formatCount,
  formatMoment,
  OfficePage,
  onSite,
  useTable,
  type Column,
} from '@kindling/shared/office';
import type { ReactNode } from 'react';
import { holdsRole, MemberLink, STATUS_WORDS, StatusTag } from './marks';
import { countryName } from './names';

const ADDRESS: Column<ListedMember> = { title: 'E-mail address', cell: ({ email }) => email };

const COLUMNS: Column<ListedMember>[] = [
  { title: 'Member', cell: ({ id, name }) => <MemberLink id={id}>{name || 'Erased member'}</MemberLink> },
  { title: 'Number', kind: 'number', cell: ({ id }) => id },
  ADDRESS,
  { title: 'Status', cell: ({ status }) => <StatusTag status={status} /> },
  { title: 'Plan', cell: ({ premium }) => (premium ? 'Premium' : 'Free') },
  { title: 'Credits', kind: 'number', cell: ({ credits }) => formatCount(credits) },
  { title: 'Country', cell: ({ country }) => countryName(country) },
  { title: 'Joined', kind: 'unbroken', cell: ({ joined_at }) => formatMoment(joined_at) },
];

export default function MembersPage(): ReactNode {
  return (
    <OfficePage title="Members" lead="Find a member to see their account and to help them.">
      <DataTable
        table={useTable('GET /api/admin/sites/{site}/members', { params: onSite() })}
        label="Members"
        columns={COLUMNS.filter((column) => column !== ADDRESS || holdsRole('support', 'finance'))}
        search="Name, e-mail address or number"
        filters={[
          { name: 'status', label: 'Status', options: { '': 'All but erased', ...STATUS_WORDS } },
          { name: 'plan', label: 'Plan', options: { '': 'Any', free: 'Free', premium: 'Premium' } },
        ]}
        empty="No member of this site fits."
      />
    </OfficePage>
  );
}
