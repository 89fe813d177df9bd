import type { Creditor } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import { Checkbox, DialogButton, Facts, FormDialog, onSite, Panel, useForm } from '@kindling/shared/office';
import { TextField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';

const BLANK: Creditor = { name: '', identifier: '', iban: '', bic: '', active: true, version: 0 };

interface CreditorProps {
  creditor: Creditor | null;
  onSaved: () => void;
}

function CreditorDialog({ creditor, onSaved, onClose }: CreditorProps & { onClose: () => void }): ReactNode {
  const form = useForm({ ...(creditor ?? BLANK), iban: '' }, async (body) => {
    await api('PUT /api/admin/sites/{site}/debit-creditor', { params: onSite(), body });
    onSaved();
    onClose();
  });
  return (
    <FormDialog title="Creditor details" form={form} action="Save" onClose={onClose}>
      <TextField {...form.text('name')} label="Name" hint="As your bank knows the account’s holder." />
      <TextField {...form.text('identifier')} label="Creditor identifier" />
      <TextField
        {...form.text('iban')}
        label="IBAN"
        autoComplete="off"
        hint={creditor && `Leave it empty to keep ${creditor.iban}.`}
      />
      <TextField {...form.text('bic')} label="BIC" hint="Only if your bank asks for it." />
      <Checkbox {...form.check('active')} label="Offer direct debit to members" />
    </FormDialog>
  );
}

export function CreditorPanel({ creditor, onSaved }: CreditorProps): ReactNode {
  return (
    <Panel
      title="Creditor"
      lead="Who collects. Every mandate names them."
      actions={
        <DialogButton label={creditor ? 'Edit' : 'Set up'} variant={creditor ? 'quiet' : 'primary'}>
          {(close) => <CreditorDialog creditor={creditor} onSaved={onSaved} onClose={close} />}
        </DialogButton>
      }
    >
      {creditor && (
        <Facts
          of={{
            Name: creditor.name,
            Identifier: creditor.identifier,
            IBAN: creditor.iban,
            BIC: creditor.bic || null,
            'Direct debit': creditor.active ? 'On' : 'Off',
          }}
        />
      )}
    </Panel>
  );
}
