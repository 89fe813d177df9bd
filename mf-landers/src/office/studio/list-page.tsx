import type { ListedLander } from '@kindling/shared/contract';
import {
  DataTable,
  DialogButton,
  formatMoment,
  onSite,
  useTable,
  type Column,
} from '@kindling/shared/office';
import { pathTo } from '@kindling/shared/router';
import { TextLink } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { LandersPage } from '../landers-page';
import { LanderState, templateLabel } from './marks';
import { NewLander } from './new-lander';

const STATES = { '': 'All', live: 'Live', scheduled: 'Scheduled', draft: 'Draft', offline: 'Offline' };

const COLUMNS: Column<ListedLander>[] = [
  {
    title: 'Lander',
    kind: 'unbroken',
    cell: ({ id, slug }) => <TextLink to={pathTo('admin-landers-edit', { id })}>{slug}</TextLink>,
  },
  { title: 'State', cell: (lander) => <LanderState lander={lander} /> },
  { title: 'Template', kind: 'unbroken', cell: ({ template }) => templateLabel(template) },
  {
    title: 'Address',
    kind: 'unbroken',
    cell: ({ address, state }) =>
      state === 'live' ? (
        <TextLink to={address} target="_blank">
          {new URL(address).pathname}
        </TextLink>
      ) : (
        new URL(address).pathname
      ),
  },
  { title: 'Own texts', cell: ({ languages }) => languages || '–' },
  {
    title: 'Published',
    kind: 'unbroken',
    cell: ({ published_at }) => (published_at ? formatMoment(published_at) : '–'),
  },
];

export default function ListPage(): ReactNode {
  const table = useTable('GET /api/admin/sites/{site}/landers', { params: onSite() });
  const create = (
    <DialogButton label="New lander" variant="primary">
      {(close) => <NewLander onClose={close} />}
    </DialogButton>
  );
  return (
    <LandersPage lead="The pages that your ads lead to." actions={create}>
      <DataTable
        label="Landers"
        table={table}
        columns={COLUMNS}
        search="Search by address"
        filters={[{ name: 'state', label: 'State', options: STATES }]}
        empty="No landers here. Choose New lander to make one."
      />
    </LandersPage>
  );
}
