import type { InviteEntry } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import {
  ConfirmButton,
  DataTable,
  DialogButton,
  FormDialog,
  inWords,
  onSite,
  Panel,
  useForm,
  useTable,
  type Column,
} from '@kindling/shared/office';
import { Notice, Tag, TextField, TextLink } from '@kindling/shared/ui';
import type { ReactNode } from 'react';

const STATES = { '': 'All', open: 'Open', used_up: 'Used up', expired: 'Expired', revoked: 'Revoked' };

function InviteDialog({ onMade, onClose }: { onMade: () => void; onClose: () => void }): ReactNode {
  const form = useForm({ code: '', note: '', max_uses: '1', last_day: '' }, async (typed) => {
    const body = { ...typed, max_uses: typed.max_uses.trim() || null, last_day: typed.last_day || null };
    await api('POST /api/admin/sites/{site}/invites', { params: onSite(), body });
    onMade();
    onClose();
  });
  return (
    <FormDialog title="A new invite code" form={form} action="Create" onClose={onClose}>
      <TextField
        label="Code"
        hint="Empty gives a random one."
        autoCapitalize="characters"
        {...form.text('code')}
      />
      <TextField
        label="People it lets in"
        hint="Empty means any number."
        inputMode="numeric"
        {...form.text('max_uses')}
      />
      <TextField
        label="Last day"
        hint="Empty means that it never expires."
        type="date"
        {...form.text('last_day')}
      />
      <TextField label="Note" hint="Only staff see it." {...form.text('note')} />
    </FormDialog>
  );
}

export function InvitesPanel({ openToAll }: { openToAll: boolean }): ReactNode {
  const table = useTable('GET /api/admin/sites/{site}/invites', { params: onSite() });
  const revoke = (id: number): Promise<void> =>
    api('DELETE /api/admin/sites/{site}/invites/{id}', { params: onSite({ id }) }).then(table.reload);
  const columns: Column<InviteEntry>[] = [
    { title: 'Code', kind: 'unbroken', cell: ({ code }) => <b>{code}</b> },
    {
      title: 'State',
      cell: ({ state }) => <Tag $tone={state === 'open' ? 'new' : 'quiet'}>{inWords(state)}</Tag>,
    },
    {
      title: 'Used',
      kind: 'number',
      cell: ({ uses, max_uses }) => (max_uses ? `${uses} of ${max_uses}` : uses),
    },
    { title: 'Last day', kind: 'unbroken', cell: ({ last_day }) => last_day ?? 'None' },
    { title: 'Note', cell: ({ note }) => note },
    {
      title: 'Link to share',
      cell: ({ link }) => (
        <TextLink to={link} target="_blank">
          {link}
        </TextLink>
      ),
    },
    {
      title: 'Actions',
      cell: ({ id, code, state }) =>
        state === 'open' && (
          <ConfirmButton label="Revoke" question={`Revoke ${code}?`} onConfirm={() => revoke(id)}>
            It lets no one in any more. Those who joined with it stay.
          </ConfirmButton>
        ),
    },
  ];
  const create = (
    <DialogButton label="New code" variant="primary">
      {(close) => <InviteDialog onMade={table.reload} onClose={close} />}
    </DialogButton>
  );
  return (
    <Panel title="Invite codes" lead="A code lets people in where sign-ups are limited." actions={create}>
      {openToAll && (
        <Notice>Everyone may sign up now, so no code is asked for. Change that under Rules.</Notice>
      )}
      <DataTable
        table={table}
        label="Invite codes"
        columns={columns}
        search="Code or note"
        filters={[{ name: 'state', label: 'State', options: STATES }]}
        empty="No codes found."
      />
    </Panel>
  );
}
