import type { InboxRow } from '@kindling/shared/contract';
import { DataTable, formatMoment, OfficePage, onSite, useTable, type Column } from '@kindling/shared/office';
import { pathTo } from '@kindling/shared/router';
import { HOURS_TO_ANSWER } from '@kindling/shared/rules';
import { TextLink } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { languageName } from '../members/names';
import { useRefresh } from '../use-refresh';
import { Fictional, OBSTACLES, TimeLeft } from './marks';

const COLUMNS: Column<InboxRow>[] = [
  {
    title: 'From',
    cell: ({ id, member }) => <TextLink to={pathTo('admin-conversation', { id })}>{member}</TextLink>,
  },
  { title: 'State', cell: TimeLeft },
  { title: 'To', cell: ({ fictional }) => <Fictional>{fictional}</Fictional> },
  { title: 'Waiting', kind: 'number', cell: ({ waiting }) => waiting },
  { title: 'Language', cell: ({ language }) => languageName(language) },
  { title: 'Last message', kind: 'unbroken', cell: ({ last_at }) => formatMoment(last_at) },
  {
    title: 'Note',
    cell: ({ obstacle, open_by }) =>
      obstacle ? OBSTACLES[obstacle] : open_by.length > 0 && `Open with ${open_by.join(', ')}`,
  },
];

const SHOWN = { '': 'Waiting', closed: 'Cannot be answered', all: 'All conversations' };

export default function InboxPage(): ReactNode {
  const table = useTable('GET /api/admin/sites/{site}/inbox', { params: onSite() });
  useRefresh(table.reload);
  return (
    <OfficePage
      title="Inbox"
      lead={`Messages to fictional profiles, the oldest first. After ${HOURS_TO_ANSWER} hours without an answer, their credits are returned.`}
    >
      <DataTable
        table={table}
        label="Conversations"
        columns={COLUMNS}
        search="Member or profile"
        filters={[{ name: 'show', label: 'Show', options: SHOWN }]}
        empty={table.filters.values.show ? 'No conversation fits.' : 'Nobody is waiting for an answer.'}
      />
    </OfficePage>
  );
}
