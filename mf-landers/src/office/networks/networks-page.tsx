import type { NetworkEntry } from '@kindling/shared/contract';
import { useAnswer } from '@kindling/shared/http';
import {
  DialogButton,
  formatCount,
  Grid,
  Loaded,
  onSite,
  Panel,
  useTable,
  type Column,
} from '@kindling/shared/office';
import { POSTBACK_EVENTS } from '@kindling/shared/rules';
import { Tag, TextButton } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { LandersPage } from '../landers-page';
import { KeyDialog } from './key-dialog';
import { Actions, LogPanel } from './log-panel';
import { NetworkDialog } from './network-dialog';
import { TestDialog } from './test-dialog';
import { EVENT_NAMES } from './words';

function eventsOf({ postbacks }: NetworkEntry): string {
  const events = POSTBACK_EVENTS.filter((event) => postbacks[event]);
  return events.length === POSTBACK_EVENTS.length
    ? 'All events'
    : events.map((event) => EVENT_NAMES[event]).join(', ');
}

function NetworkActions({ network, onChanged }: { network: NetworkEntry; onChanged: () => void }): ReactNode {
  return (
    <Actions>
      <DialogButton label="Edit">
        {(close) => <NetworkDialog network={network} onSaved={onChanged} onClose={close} />}
      </DialogButton>
      <DialogButton label="Test" disabled={!eventsOf(network)}>
        {(close) => <TestDialog network={network} onSent={onChanged} onClose={close} />}
      </DialogButton>
      <DialogButton label="Key">
        {(close) => <KeyDialog network={network} onChanged={onChanged} onClose={close} />}
      </DialogButton>
    </Actions>
  );
}

export default function NetworksPage(): ReactNode {
  const answer = useAnswer('GET /api/admin/sites/{site}/networks', { params: onSite() });
  const log = useTable('GET /api/admin/sites/{site}/postbacks', { params: onSite() });
  function reload(): void {
    answer.reload();
    log.reload();
  }

  const columns: Column<NetworkEntry>[] = [
    { title: 'Name', cell: ({ name }) => <b>{name}</b> },
    { title: 'Code', kind: 'unbroken', cell: ({ code }) => code },
    {
      title: 'State',
      cell: ({ disabled }) => (
        <Tag $tone={disabled ? 'quiet' : 'new'}>{disabled ? 'Disabled' : 'Active'}</Tag>
      ),
    },
    { title: 'Postbacks', cell: (network) => eventsOf(network) || 'None' },
    {
      title: 'Undelivered',
      kind: 'number',
      cell: ({ code, failed }) =>
        failed > 0 ? (
          <TextButton onClick={() => log.filters.set({ code, status: 'failed', event: '', q: '' })}>
            {formatCount(failed)} failed
          </TextButton>
        ) : (
          'None'
        ),
    },
    { title: 'Partner key', cell: ({ has_key }) => (has_key ? 'Issued' : 'None') },
    { title: 'Actions', cell: (network) => <NetworkActions network={network} onChanged={reload} /> },
  ];
  const create = (
    <DialogButton label="New network" variant="primary">
      {(close) => <NetworkDialog onSaved={reload} onClose={close} />}
    </DialogButton>
  );

  return (
    <LandersPage lead="Who sends you visitors, and what they are told about the results." actions={create}>
      <Loaded answer={answer}>
        {({ networks }) => (
          <>
            <Panel title="Networks" lead="A member belongs to the network whose link brought them first.">
              <Grid label="Networks" columns={columns} rows={networks} empty="No networks yet." />
            </Panel>
            <LogPanel log={log} networks={networks} onChanged={reload} />
          </>
        )}
      </Loaded>
    </LandersPage>
  );
}
