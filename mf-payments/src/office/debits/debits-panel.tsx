import type { Debit } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import {
  ConfirmButton,
  DataTable,
  DialogButton,
  formatDay,
  formatMoment,
  ImportDialog,
  inWords,
  mayOpen,
  onSite,
  Panel,
  type Column,
  type Table,
} from '@kindling/shared/office';
import { pathTo } from '@kindling/shared/router';
import { Muted, Tag, TextButton, TextLink } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { MandateDialog, ReturnDialog } from './debit-dialogs';
import { euros } from './euros';

const TONES = { due: 'warning', exported: 'new', returned: 'danger', cancelled: 'quiet' } as const;

const STATUSES = {
  '': 'Any',
  due: 'Due',
  exported: 'Exported',
  returned: 'Returned',
  blocking: 'Returned, and blocking',
  cancelled: 'Cancelled by a refund',
};

function Status({ status, return_reason }: Debit): ReactNode {
  return (
    <>
      <Tag $tone={TONES[status]}>{inWords(status)}</Tag>
      {return_reason && <Muted $small>{return_reason}</Muted>}
    </>
  );
}

function Member({ member, member_id: id }: Debit): ReactNode {
  return mayOpen('admin-member') ? <TextLink to={pathTo('admin-member', { id })}>{member}</TextLink> : member;
}

function NextStep({ debit, onChanged }: { debit: Debit; onChanged: () => void }): ReactNode {
  if (debit.status === 'exported') {
    return (
      <DialogButton label="Enter return">
        {(close) => <ReturnDialog debit={debit} onEntered={onChanged} onClose={close} />}
      </DialogButton>
    );
  }
  if (!debit.blocking) return null;
  const params = onSite({ id: debit.id });
  return (
    <ConfirmButton
      label="Lift block"
      question="Lift the block?"
      onConfirm={() => api('DELETE /api/admin/sites/{site}/debits/{id}/block', { params }).then(onChanged)}
    >
      {debit.member} and {debit.iban} can pay by direct debit again, unless another return blocks them. The
      returned {euros(debit.amount)} is not collected again.
    </ConfirmButton>
  );
}

interface DebitsProps {
  table: Table<{ rows: Debit[]; total: number }>;
  onChanged: () => void;
}

export function DebitsPanel({ table, onChanged }: DebitsProps): ReactNode {
  const [opened, setOpened] = useState<Debit>();
  const columns: Column<Debit>[] = [
    {
      title: 'Mandate',
      kind: 'unbroken',
      cell: (debit) => <TextButton onClick={() => setOpened(debit)}>{debit.reference}</TextButton>,
    },
    { title: 'Signed', kind: 'unbroken', cell: ({ signed_at }) => formatMoment(signed_at) },
    { title: 'Member', cell: Member },
    { title: 'IBAN', kind: 'unbroken', cell: ({ iban }) => iban },
    { title: 'Amount', kind: 'number', cell: ({ amount }) => euros(amount) },
    {
      title: 'Collect on',
      kind: 'unbroken',
      cell: ({ status, collect_on }) => status !== 'cancelled' && formatDay(collect_on),
    },
    { title: 'Status', cell: Status },
    { title: 'Action', kind: 'unbroken', cell: (debit) => <NextStep debit={debit} onChanged={onChanged} /> },
  ];

  const importButton = (
    <DialogButton label="Import returns">
      {(close) => (
        <ImportDialog
          title="Import returns"
          send={(input) => api('POST /api/admin/sites/{site}/debit-returns', { ...input, params: onSite() })}
          onImported={onChanged}
          onClose={close}
        >
          Choose your bank’s list of returned debits: every row counts as a return. It needs a column{' '}
          <b>reference</b>, with the end-to-end id or the mandate’s reference, and may have <b>amount</b> and{' '}
          <b>reason</b>.
        </ImportDialog>
      )}
    </DialogButton>
  );

  return (
    <Panel title="Debits" actions={importButton}>
      <DataTable
        table={table}
        label="Debits"
        columns={columns}
        search="Reference, member or end of IBAN"
        filters={[{ name: 'status', label: 'Status', options: STATUSES }]}
        empty="No debit fits."
      />
      {opened && <MandateDialog debit={opened} onClose={() => setOpened(undefined)} />}
    </Panel>
  );
}
