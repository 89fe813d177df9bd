import type { BookedOrder } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import { FormDialog, formatMoney, onSite, useForm } from '@kindling/shared/office';
import { readAmount } from '@kindling/shared/rules';
import { TextField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { typedAmount } from '../words';

interface RefundDialogProps {
  order: BookedOrder;
  refundable: number;
  onRefunded: () => void;
  onClose: () => void;
}

export function RefundDialog({
  order: { id, currency },
  refundable,
  onRefunded,
  onClose,
}: RefundDialogProps): ReactNode {
  const form = useForm({ amount: typedAmount(refundable), refundable }, async (body) => {
    await api('POST /api/admin/sites/{site}/orders/{id}/refunds', { params: onSite({ id }), body });
    onRefunded();
    onClose();
  });
  const amount = readAmount(form.values.amount, currency).value;
  return (
    <FormDialog
      title="Refund this order?"
      form={form}
      action={amount ? `Refund ${formatMoney({ amount, currency })}` : 'Refund'}
      onClose={onClose}
    >
      <p>
        Its share of the order’s credits is taken back now, as far as the balance allows. If the provider
        cannot pay it, it waits for you under Refunds. This cannot be undone.
      </p>
      <TextField
        label={`Amount in ${currency}`}
        hint={`Up to ${formatMoney({ amount: refundable, currency })}.`}
        inputMode="decimal"
        maxLength={40}
        {...form.text('amount')}
      />
    </FormDialog>
  );
}
