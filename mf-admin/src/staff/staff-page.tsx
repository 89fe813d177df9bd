import type { StaffInvitation, StaffMember } from '@kindling/shared/contract';
import {
  DataTable,
  DialogButton,
  formatMoment,
  inWords,
  office,
  OfficePage,
  useTable,
  type Column,
} from '@kindling/shared/office';
import { ROLES } from '@kindling/shared/rules';
import { Muted, Tag } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { InviteDialog, LinkDialog } from './dialogs';
import { StaffActions } from './staff-actions';

const STATUSES = { active: 'Active', invited: 'Invited', expired: 'Link expired', disabled: 'Disabled' };
const TONES = { active: 'quiet', invited: 'new', expired: 'warning', disabled: 'danger' } as const;

const FILTERS = [
  {
    name: 'role',
    label: 'Role',
    options: { '': 'Any', ...Object.fromEntries(ROLES.map((role) => [role, inWords(role)])) },
  },
  { name: 'status', label: 'Status', options: { '': 'Any', ...STATUSES } },
];

function Person({ id, name, email }: StaffMember): ReactNode {
  return (
    <>
      <strong>{name}</strong>
      {id === office().staff.id && ' (you)'}
      <Muted $small>{email}</Muted>
    </>
  );
}

const COLUMNS: Column<StaffMember>[] = [
  { title: 'Person', cell: Person },
  { title: 'Roles', cell: ({ roles }) => roles.map(inWords).join(', ') },
  { title: 'Sites', cell: ({ every_site, sites }) => (every_site ? 'All' : sites.join(', ')) },
  {
    title: 'Status',
    kind: 'unbroken',
    cell: ({ status }) => <Tag $tone={TONES[status]}>{STATUSES[status]}</Tag>,
  },
  {
    title: 'Last login',
    kind: 'unbroken',
    cell: ({ last_login }) => (last_login ? formatMoment(last_login) : 'Never'),
  },
];

export default function StaffPage(): ReactNode {
  const table = useTable('GET /api/admin/staff');
  const [invitation, setInvitation] = useState<StaffInvitation>();

  function showLink(made: StaffInvitation): void {
    setInvitation(made);
    table.reload();
  }

  const actions: Column<StaffMember> = {
    title: 'Actions',
    kind: 'unbroken',
    cell: (person) => <StaffActions person={person} onChanged={table.reload} onInvited={showLink} />,
  };
  return (
    <OfficePage
      title="Staff"
      lead={
        office().staff.everywhere
          ? 'Who may enter the back office, and for what.'
          : 'Those who work on your sites only.'
      }
      actions={
        <DialogButton label="Invite" variant="primary">
          {(close) => <InviteDialog onInvited={showLink} onClose={close} />}
        </DialogButton>
      }
    >
      <DataTable
        table={table}
        label="Staff"
        columns={[...COLUMNS, actions]}
        search="Name or address"
        filters={FILTERS}
        empty="No one fits."
      />
      {invitation && <LinkDialog invitation={invitation} onClose={() => setInvitation(undefined)} />}
    </OfficePage>
  );
}
