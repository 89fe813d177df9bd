import type { CaseRow } from '@kindling/shared/contract';
import { DataTable, formatMoment, OfficePage, onSite, useTable, type Column } from '@kindling/shared/office';
import { TextButton } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { CaseView } from './case-view';
import { MemberLink } from './member-link';
import { ModerationFrame } from './moderation-frame';
import { CASE_KINDS, outcomeOf, REASONS, titleOf } from './words';

const { report, notice, flag, appeal } = CASE_KINDS;

export default function DecidedPage(): ReactNode {
  const table = useTable('GET /api/admin/sites/{site}/cases', {
    params: onSite(),
    query: { status: 'decided' },
  });
  const [opened, setOpened] = useState<CaseRow>();
  if (opened) {
    return (
      <OfficePage title="Moderation">
        <div>
          <TextButton $alone autoFocus onClick={() => setOpened(undefined)}>
            Back to the decided cases
          </TextButton>
        </div>
        <CaseView row={opened} onDecided={table.reload} />
      </OfficePage>
    );
  }

  const columns: Column<CaseRow>[] = [
    { title: 'Decided', kind: 'unbroken', cell: ({ at }) => formatMoment(at) },
    { title: 'Case', cell: (row) => <TextButton onClick={() => setOpened(row)}>{titleOf(row)}</TextButton> },
    { title: 'Member', cell: ({ member, member_id }) => <MemberLink id={member_id} name={member} /> },
    { title: 'Reason', cell: ({ reason }) => reason && REASONS[reason] },
    { title: 'Outcome', cell: ({ kind, status }) => outcomeOf(kind, status) },
  ];
  return (
    <ModerationFrame>
      <DataTable
        table={table}
        label="Decided cases"
        columns={columns}
        search="Member or number"
        filters={[{ name: 'kind', label: 'Kind', options: { '': 'All', report, notice, flag, appeal } }]}
        empty="No decided case fits."
      />
    </ModerationFrame>
  );
}
