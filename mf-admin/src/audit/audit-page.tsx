import type { AuditEntry } from '@kindling/shared/contract';
import { DataTable, formatMoment, office, OfficePage, useTable, type Column } from '@kindling/shared/office';
import { pathTo } from '@kindling/shared/router';
import { TextLink } from '@kindling/shared/ui';
import type { ReactNode } from 'react';

function Subject({ subject, site_id }: AuditEntry): ReactNode {
  if (subject === null) return null;
  return (
    <TextLink reloadDocument to={pathTo('admin-member', { id: subject }, { site: site_id ?? undefined })}>
      #{subject}
    </TextLink>
  );
}

const COLUMNS: Column<AuditEntry>[] = [
  { title: 'When', kind: 'unbroken', cell: ({ at }) => formatMoment(at) },
  { title: 'Who', cell: ({ actor }) => actor },
  { title: 'Site', cell: ({ site }) => site ?? 'All' },
  { title: 'What', cell: ({ action, call }) => <span title={call}>{action}</span> },
  { title: 'Profile', cell: Subject },
  { title: 'Details', cell: ({ details }) => details },
];

export default function AuditPage(): ReactNode {
  return (
    <OfficePage title="Audit log" lead="Every change, every export, and every look at private messages.">
      <DataTable
        table={useTable('GET /api/admin/audit-log', { query: { calendar: office().site.id } })}
        label="Audit log"
        columns={COLUMNS}
        search="Person, action or details"
        filters={[
          {
            name: 'kind',
            label: 'Kind',
            options: { '': 'Everything', changes: 'Changes', looks: 'Looks and exports' },
          },
          { name: 'from', label: 'From' },
          { name: 'to', label: 'To' },
        ]}
        empty="Nothing in the log fits."
      />
    </OfficePage>
  );
}
