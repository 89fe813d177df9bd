import type { StaffInvitation, StaffMember } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import { ConfirmButton, DialogButton, office, Row } from '@kindling/shared/office';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { EditDialog } from './dialogs';

const Buttons = styled(Row)`
  flex-wrap: nowrap;
`;

interface StaffActionsProps {
  person: StaffMember;
  onChanged: () => void;
  onInvited: (invitation: StaffInvitation) => void;
}

export function StaffActions({ person, onChanged, onInvited }: StaffActionsProps): ReactNode {
  const { id, name, status } = person;
  const params = { id };
  const reset = (): Promise<void> => api('POST /api/admin/staff/{id}/resets', { params }).then(onInvited);
  const other = id !== office().staff.id;

  return (
    <Buttons role="group" aria-label={name}>
      <DialogButton label="Edit">
        {(close) => <EditDialog person={person} onSaved={onChanged} onClose={close} />}
      </DialogButton>
      {other && status === 'active' && (
        <ConfirmButton label="Reset" question={`Reset the login of ${name}?`} onConfirm={reset}>
          Their password and authenticator stop working, and they are logged out. They get a link to set both
          again.
        </ConfirmButton>
      )}
      {(status === 'invited' || status === 'expired') && (
        <ConfirmButton label="New link" question={`Send ${name} a new link?`} onConfirm={reset}>
          The earlier link stops working.
        </ConfirmButton>
      )}
      {other && status !== 'disabled' && (
        <ConfirmButton
          label="Disable"
          question={`Disable ${name}?`}
          onConfirm={() => api('PUT /api/admin/staff/{id}/disabled', { params }).then(onChanged)}
        >
          They are logged out at once, and links that they sent or received stop working. The audit log keeps
          what they did.
        </ConfirmButton>
      )}
      {status === 'disabled' && (
        <ConfirmButton
          label="Enable"
          question={`Enable ${name}?`}
          onConfirm={() => api('DELETE /api/admin/staff/{id}/disabled', { params }).then(onChanged)}
        >
          They get their roles back, with the password and authenticator that they had.
        </ConfirmButton>
      )}
    </Buttons>
  );
}
