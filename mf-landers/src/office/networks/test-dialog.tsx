import type { NetworkEntry, PostbackEntry } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import { OfficeDialog, OfficeForm, onSite, useForm } from '@kindling/shared/office';
import { POSTBACK_EVENTS } from '@kindling/shared/rules';
import { Muted, SelectField, TextField } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { Delivery } from './delivery';
import { EVENT_NAMES } from './words';

interface TestDialogProps {
  network: NetworkEntry;
  onSent: () => void;
  onClose: () => void;
}

export function TestDialog({ network, onSent, onClose }: TestDialogProps): ReactNode {
  const events = POSTBACK_EVENTS.filter((event) => network.postbacks[event]);
  const [sent, setSent] = useState<PostbackEntry>();
  const form = useForm({ event: events[0] ?? 'signup', clickid: '' }, async (body) => {
    setSent(undefined);
    const params = onSite({ id: network.id });
    setSent(await api('POST /api/admin/sites/{site}/networks/{id}/tests', { params, body }));
    onSent();
  });

  return (
    <OfficeDialog title={`Test ${network.name}`} onClose={onClose}>
      <Muted>This calls the real address once, with made-up values. A sale or refund is for €1.00.</Muted>
      <OfficeForm form={form} action="Send test">
        <SelectField label="Event" {...form.text('event')}>
          {events.map((event) => (
            <option key={event} value={event}>
              {EVENT_NAMES[event]}
            </option>
          ))}
        </SelectField>
        <TextField
          label="Click id"
          hint="Many networks accept only one that they gave out. Empty sends “test”."
          autoCapitalize="none"
          {...form.text('clickid')}
        />
      </OfficeForm>
      <div role="status">{sent && <Delivery postback={sent} />}</div>
    </OfficeDialog>
  );
}
