import type { NetworkEntry, PostbackEntry } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import {
  ConfirmButton,
  DataTable,
  DialogButton,
  formatMoment,
  formatMoney,
  OfficeDialog,
  onSite,
  Panel,
  type Column,
  type Table,
} from '@kindling/shared/office';
import { useEffect, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Delivery, StatusTag } from './delivery';
import { EVENT_NAMES } from './words';

const WATCH_MS = 2000;
const STATUSES = {
  '': 'All',
  delivered: 'Delivered',
  sending: 'Sending',
  retrying: 'Retrying',
  failed: 'Failed',
};

export const Actions = styled.div`
  display: flex;
  gap: 8px;
  white-space: nowrap;
`;

const COLUMNS: Column<PostbackEntry>[] = [
  { title: 'When', kind: 'unbroken', cell: ({ at }) => formatMoment(at) },
  { title: 'Network', kind: 'unbroken', cell: ({ network }) => network },
  {
    title: 'Event',
    kind: 'unbroken',
    cell: ({ event, test }) => EVENT_NAMES[event] + (test ? ' (test)' : ''),
  },
  { title: 'Click id', cell: ({ clickid }) => clickid },
  {
    title: 'Amount',
    kind: 'number',
    cell: ({ amount, currency }) => amount !== null && currency && formatMoney({ amount, currency }),
  },
  { title: 'Status', cell: ({ status }) => <StatusTag status={status} /> },
  { title: 'Attempts', kind: 'number', cell: ({ attempts }) => attempts },
];

function PostbackActions({
  postback,
  onRetried,
}: {
  postback: PostbackEntry;
  onRetried: () => void;
}): ReactNode {
  const { id, network, event, may_retry } = postback;
  const retry = (): Promise<void> =>
    api('POST /api/admin/sites/{site}/postbacks/{id}/retries', { params: onSite({ id }) }).then(onRetried);
  return (
    <Actions>
      <DialogButton label="Details">
        {(close) => (
          <OfficeDialog title={`${EVENT_NAMES[event]}, to ${network}`} onClose={close}>
            <Delivery postback={postback} />
          </OfficeDialog>
        )}
      </DialogButton>
      {may_retry && (
        <ConfirmButton label="Retry" question="Send it again now?" onConfirm={retry}>
          It goes to the address that {network} has for this event now.
        </ConfirmButton>
      )}
    </Actions>
  );
}

interface LogPanelProps {
  log: Table<{ rows: PostbackEntry[]; total: number }>;
  networks: NetworkEntry[];
  onChanged: () => void;
}

export function LogPanel({ log, networks, onChanged }: LogPanelProps): ReactNode {
  const { data, reload } = log;
  useEffect(() => {
    if (!data?.rows.some(({ status }) => status === 'sending')) return;
    const timer = setTimeout(reload, WATCH_MS);
    return () => clearTimeout(timer);
  }, [data, reload]);

  const actions: Column<PostbackEntry> = {
    title: 'Actions',
    cell: (postback) => <PostbackActions postback={postback} onRetried={onChanged} />,
  };
  const names = Object.fromEntries(networks.map(({ code, name }) => [code, name]));
  return (
    <Panel title="Postback log" lead="The last 90 days. What fails is tried again for over a day.">
      <DataTable
        table={log}
        label="Postbacks"
        columns={[...COLUMNS, actions]}
        search="Click id, address or answer"
        filters={[
          { name: 'code', label: 'Network', options: { '': 'All', ...names } },
          { name: 'event', label: 'Event', options: { '': 'All', ...EVENT_NAMES } },
          { name: 'status', label: 'Status', options: STATUSES },
        ]}
        empty="No postbacks found."
      />
    </Panel>
  );
}
