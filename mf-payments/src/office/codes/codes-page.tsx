import type { ManagedCode } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import {
  ConfirmButton,
  DataTable,
  DialogButton,
  formatCount,
  formatMoney,
  ImportDialog,
  mayOpen,
  onSite,
  Row,
  useTable,
  type Column,
} from '@kindling/shared/office';
import { pathTo } from '@kindling/shared/router';
import { Tag, TextLink } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { MemberLink } from '../links';
import { PaymentsPage } from '../payments-page';
import { countryName, METHODS } from '../words';
import { CodeDialog, VALIDITIES } from './code-dialog';

const Buttons = styled(Row)`
  flex-wrap: nowrap;
`;

const STATES = { usable: 'Usable', used: 'Used up', expired: 'Expired', disabled: 'Disabled' };

function Limits({ minimum, currency, country, paymentmethods, user_id }: ManagedCode): ReactNode {
  const limits = [
    minimum > 0 && `From ${formatMoney({ amount: minimum, currency })}`,
    country && countryName(country),
    paymentmethods.map((method) => METHODS[method]).join(' or '),
  ].filter(Boolean);
  if (user_id === null) return limits.join(' · ') || 'None';
  return (
    <>
      {[...limits, 'Member'].join(' · ')} <MemberLink id={user_id} />
    </>
  );
}

function Uses({ code, uses }: ManagedCode): ReactNode {
  if (uses === 0 || !mayOpen('admin-payments-orders')) return formatCount(uses);
  return (
    <TextLink to={pathTo('admin-payments-orders', {}, { code, status: 'paid' })}>
      {formatCount(uses)}
    </TextLink>
  );
}

const COLUMNS: Column<ManagedCode>[] = [
  { title: 'Code', kind: 'unbroken', cell: ({ code }) => <strong>{code}</strong> },
  { title: 'Off', kind: 'number', cell: ({ percentage }) => `${percentage}%` },
  {
    title: 'State',
    cell: ({ state }) => <Tag $tone={state === 'usable' ? 'new' : 'quiet'}>{STATES[state]}</Tag>,
  },
  { title: 'Last day', kind: 'unbroken', cell: ({ expires }) => expires },
  { title: 'Can be used', kind: 'unbroken', cell: ({ validity }) => VALIDITIES[validity] },
  { title: 'Limits', cell: Limits },
  { title: 'Uses', kind: 'number', cell: Uses },
];

export default function CodesPage(): ReactNode {
  const table = useTable('GET /api/admin/sites/{site}/discount-codes', { params: onSite() });
  const editing = { countries: table.data?.countries ?? [], onSaved: table.reload };

  const change = (code: ManagedCode): ReactNode => (
    <Buttons>
      <DialogButton label="Edit">
        {(close) => <CodeDialog code={code} {...editing} onClose={close} />}
      </DialogButton>
      {code.uses === 0 && (
        <ConfirmButton
          label="Delete"
          variant="plain"
          question={`Delete ${code.code}?`}
          onConfirm={() =>
            api('DELETE /api/admin/sites/{site}/discount-codes/{id}', {
              params: onSite({ id: code.id }),
            }).then(table.reload)
          }
        >
          Whoever types it will be told that it was not found.
        </ConfirmButton>
      )}
    </Buttons>
  );
  const actions = (
    <>
      <DialogButton label="Import">
        {(close) => (
          <ImportDialog
            title="Import codes"
            send={(input) =>
              api('POST /api/admin/sites/{site}/discount-codes/import', { params: onSite(), ...input })
            }
            onImported={table.reload}
            onClose={close}
          >
            The file needs the columns <b>code</b>, <b>percentage</b> and <b>expires</b>. It may also have
            validity, status, country, user_id, minimum, currency and paymentmethods, as the export does. A
            code that exists is changed.
          </ImportDialog>
        )}
      </DialogButton>
      <DialogButton label="New code" variant="primary">
        {(close) => <CodeDialog {...editing} onClose={close} />}
      </DialogButton>
    </>
  );

  return (
    <PaymentsPage lead="Discount codes never stack, and only a paid order counts as a use." actions={actions}>
      <DataTable
        table={table}
        label="Discount codes"
        columns={[...COLUMNS, { title: 'Change', cell: change }]}
        search="Code"
        filters={[
          { name: 'state', label: 'State', options: { '': 'Any', ...STATES } },
          { name: 'validity', label: 'Can be used', options: { '': 'Any', ...VALIDITIES } },
        ]}
        empty="No code fits."
      />
    </PaymentsPage>
  );
}
