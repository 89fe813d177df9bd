import type { StaffInvitation, StaffMember } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import { formatMoment, FormDialog, office, Row, useForm } from '@kindling/shared/office';
import { session } from '@kindling/shared/session';
import { Button, Dialog, Heading, Stack, TextField } from '@kindling/shared/ui';
import { useRef, useState, type ReactNode } from 'react';
import { AccessFields, type Access } from './access-fields';

interface InviteProps {
  onInvited: (invitation: StaffInvitation) => void;
  onClose: () => void;
}

export function InviteDialog({ onInvited, onClose }: InviteProps): ReactNode {
  const access: Access = { roles: [], sites: [office().site.domain] };
  const form = useForm({ name: '', email: '', ...access }, async (body) => {
    onInvited(await api('POST /api/admin/staff', { body }));
    onClose();
  });
  return (
    <FormDialog title="Invite someone" form={form} action="Send invitation" onClose={onClose}>
      <TextField label="Name" autoComplete="off" {...form.text('name')} />
      <TextField label="E-mail address" type="email" autoComplete="off" {...form.text('email')} />
      <AccessFields form={form} />
    </FormDialog>
  );
}

interface EditProps {
  person: StaffMember;
  onSaved: () => void;
  onClose: () => void;
}

export function EditDialog({ person, onSaved, onClose }: EditProps): ReactNode {
  const { id, name, roles, version } = person;
  const access: Access = { roles, sites: person.every_site ? null : person.sites };
  const form = useForm({ name, version, ...access }, async (body) => {
    await api('PUT /api/admin/staff/{id}', { params: { id }, body });
    // The sidebar knows one's own access only from the document.
    if (id === office().staff.id) location.reload();
    session.toasts.success('Saved. It holds at once.');
    onSaved();
    onClose();
  });
  return (
    <FormDialog title={`Edit ${name}`} form={form} action="Save" onClose={onClose}>
      <TextField label="Name" autoComplete="off" {...form.text('name')} />
      <AccessFields form={form} />
    </FormDialog>
  );
}

export function LinkDialog({
  invitation,
  onClose,
}: {
  invitation: StaffInvitation;
  onClose: () => void;
}): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState('');

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(invitation.link);
      setNote('Copied.');
    } catch {
      setNote('It is selected: copy it with your keyboard.');
    }
  }

  return (
    <Dialog label="The link is on its way" onClose={onClose} persistent>
      <Stack>
        <Heading>The link is on its way</Heading>
        <p>
          It is mailed to {invitation.email}, and works once, until {formatMoment(invitation.expires_at)}.
        </p>
        <TextField
          ref={field}
          readOnly
          label="Link"
          hint="Shown only now. Whoever opens it gets the login, so give it to no one else."
          value={invitation.link}
        />
        <Row>
          <Button compact onClick={() => void copy()}>
            Copy link
          </Button>
          <Button compact variant="plain" onClick={onClose}>
            Done
          </Button>
          <span role="status">{note}</span>
        </Row>
      </Stack>
    </Dialog>
  );
}
