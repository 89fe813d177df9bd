import { DataTable, inWords, onSite, useTable } from '@kindling/shared/office';
import { SANCTION_KINDS } from '@kindling/shared/rules';
import type { ReactNode } from 'react';
import { MemberLink } from './member-link';
import { ModerationFrame } from './moderation-frame';
import { sanctionColumns } from './sanctions';

const KINDS = { '': 'All', ...Object.fromEntries(SANCTION_KINDS.map((kind) => [kind, inWords(kind)])) };

export default function SanctionsPage(): ReactNode {
  const table = useTable('GET /api/admin/sites/{site}/sanctions', { params: onSite() });
  return (
    <ModerationFrame>
      <DataTable
        table={table}
        label="Sanctions"
        columns={[
          { title: 'Member', cell: ({ member, member_id }) => <MemberLink id={member_id} name={member} /> },
          ...sanctionColumns(table.reload),
        ]}
        search="Member, moderator or explanation"
        filters={[{ name: 'kind', label: 'Sanction', options: KINDS }]}
        empty="No sanction fits."
      />
    </ModerationFrame>
  );
}
