import type { Debit } from '@kindling/shared/contract';
import { api, useAnswer } from '@kindling/shared/http';
import { Facts, formatMoment, FormDialog, Loaded, onSite, useForm } from '@kindling/shared/office';
import { Dialog, Heading, Stack, TextField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { euros } from './euros';

interface DebitDialogProps {
  debit: Debit;
  onClose: () => void;
}

export function MandateDialog({ debit, onClose }: DebitDialogProps): ReactNode {
  const mandate = useAnswer('GET /api/admin/sites/{site}/debits/{id}', { params: onSite({ id: debit.id }) });
  return (
    <Dialog label={`Mandate ${debit.reference}`} onClose={onClose}>
      <Stack>
        <Heading>Mandate</Heading>
        <Loaded answer={mandate}>
          {({ order, holder, address, phone, text }) => (
            <Facts
              of={{
                Reference: debit.reference,
                Signed: formatMoment(debit.signed_at),
                'SMS code to': phone,
                Holder: holder,
                Address: address,
                IBAN: debit.iban,
                Order: order,
                'Agreed to': text,
              }}
            />
          )}
        </Loaded>
      </Stack>
    </Dialog>
  );
}

export function ReturnDialog({
  debit,
  onEntered,
  onClose,
}: DebitDialogProps & { onEntered: () => void }): ReactNode {
  const form = useForm({ reason: '' }, async (body) => {
    await api('POST /api/admin/sites/{site}/debits/{id}/return', { params: onSite({ id: debit.id }), body });
    onEntered();
    onClose();
  });
  return (
    <FormDialog
      title={`Was ${debit.reference} returned?`}
      form={form}
      action="Enter return"
      onClose={onClose}
    >
      <p>
        This takes back the credits that {debit.member} got for {euros(debit.amount)}, tells them by mail, and
        blocks them and {debit.iban} from direct debit. Only the block can be undone.
      </p>
      <TextField {...form.text('reason')} label="The bank’s reason" hint="Such as AM04." maxLength={140} />
    </FormDialog>
  );
}
