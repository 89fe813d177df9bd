import type { MemberFile } from '@kindling/shared/contract';
import { api, newIdempotencyKey } from '@kindling/shared/http';
import {
  ConfirmButton,
  DialogButton,
  formatCount,
  FormDialog,
  office,
  onSite,
  TextArea,
  useForm,
} from '@kindling/shared/office';
import { MAX_GRANT } from '@kindling/shared/rules';
import { TextField } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { holdsRole } from './marks';

interface RequestProps {
  id: number;
  account: NonNullable<MemberFile['account']>;
  /** Gets a sentence on what was done. */
  onDone: (outcome: string) => void;
}

type DialogProps = RequestProps & { onClose: () => void };

function GrantDialog({ id, onDone, onClose }: DialogProps): ReactNode {
  // One key for the dialog, so that pressing again after a lost answer grants nothing twice.
  const [idempotencyKey] = useState(newIdempotencyKey);
  const form = useForm({ credits: '', reason: '' }, async ({ credits, reason }) => {
    const body = { credits: Number(credits) || 0, reason };
    await api(
      'POST /api/admin/sites/{site}/members/{id}/grants',
      { params: onSite({ id }), body },
      { idempotencyKey },
    );
    onClose();
    onDone(`Credits granted: ${formatCount(body.credits)}.`);
  });
  return (
    <FormDialog title="Grant credits" form={form} action="Grant" onClose={onClose}>
      <TextField
        label="Credits"
        inputMode="numeric"
        hint={`Up to ${MAX_GRANT}. They cannot be taken back.`}
        {...form.text('credits')}
      />
      <TextArea
        label="Reason"
        rows={3}
        hint="For your colleagues. The member can read it in their data download."
        {...form.text('reason')}
      />
    </FormDialog>
  );
}

function EraseDialog({ id, account, onDone, onClose }: DialogProps): ReactNode {
  const form = useForm({ number: '' }, async (body) => {
    await api('POST /api/admin/sites/{site}/members/{id}/erasure', { params: onSite({ id }), body });
    onClose();
    onDone('The member is erased.');
  });
  return (
    <FormDialog title="Erase this member for good?" form={form} action="Erase" onClose={onClose}>
      <p>
        Their profile, photos, likes and messages go at once and cannot be restored, and their balance of{' '}
        {formatCount(account.credits)} is lost. Orders and the ledger stay, without their name.
      </p>
      <p>Check that the request came from {account.email}, and settle any refund first.</p>
      <TextField
        label={`Type their number, ${id}`}
        inputMode="numeric"
        autoComplete="off"
        {...form.text('number')}
      />
    </FormDialog>
  );
}

/** What staff do when a member asks. */
export function Requests(props: RequestProps): ReactNode {
  const { id, account, onDone } = props;
  const present = account.erase_at === null;

  async function resend(): Promise<void> {
    await api('POST /api/admin/sites/{site}/members/{id}/activation-mails', { params: onSite({ id }) });
    onDone('A new activation mail is on its way.');
  }

  function download(): Promise<void> {
    window.location.assign(`/api/admin/sites/${office().site.id}/members/${id}/data`);
    return Promise.resolve();
  }

  return (
    <>
      {present && holdsRole('support', 'finance') && (
        <DialogButton label="Grant credits">
          {(close) => <GrantDialog {...props} onClose={close} />}
        </DialogButton>
      )}
      {holdsRole('support') && (
        <>
          {present && !account.confirmed && (
            <ConfirmButton
              label="Resend activation"
              question="Send a new activation link?"
              onConfirm={resend}
            >
              It goes to {account.email}.
            </ConfirmButton>
          )}
          <ConfirmButton label="Export data" question="Download all their data?" onConfirm={download}>
            The file holds their photos and the messages that they sent, so the download is logged. Send it to{' '}
            {account.email} only.
          </ConfirmButton>
          <DialogButton label="Erase">{(close) => <EraseDialog {...props} onClose={close} />}</DialogButton>
        </>
      )}
    </>
  );
}
