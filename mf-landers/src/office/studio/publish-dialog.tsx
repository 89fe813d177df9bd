import { api } from '@kindling/shared/http';
import { formatMoment, FormDialog, office, onSite, useForm } from '@kindling/shared/office';
import { ChoiceChips, Notice, TextField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Draft } from './use-draft';

const WHEN = [
  { value: 'now', label: 'Now' },
  { value: 'later', label: 'On a date' },
];

const Address = styled.b`
  overflow-wrap: anywhere;
`;

export function PublishDialog({
  draft: { lander, show },
  onClose,
}: {
  draft: Draft;
  onClose: () => void;
}): ReactNode {
  const form = useForm({ when: 'now', at: '' }, async ({ when, at }) => {
    const body = { version: lander.version, at: when === 'later' ? at : undefined };
    show(
      await api('POST /api/admin/sites/{site}/landers/{id}/publications', {
        params: onSite({ id: lander.id }),
        body,
      }),
    );
    onClose();
  });
  const later = form.values.when === 'later';
  const unfit = Object.entries(form.error?.fields ?? {}).filter(([field]) => field !== 'at');
  return (
    <FormDialog
      title="Publish this lander"
      form={form}
      action={later ? 'Schedule' : 'Publish now'}
      onClose={onClose}
    >
      <p>
        Visitors get it at <Address>{lander.address}</Address>
      </p>
      <ChoiceChips
        label="When"
        options={WHEN}
        value={form.values.when}
        onChange={(when) => form.set({ when })}
      />
      {later && (
        <TextField
          type="datetime-local"
          label="Date and time"
          hint={`In ${office().site.time_zone}.`}
          {...form.text('at')}
        />
      )}
      {lander.scheduled_at && (
        <Notice>
          The version for {formatMoment(lander.scheduled_at)} stays scheduled, unless you unschedule it.
        </Notice>
      )}
      {unfit.map(([field, fault]) => (
        <Notice key={field} tone="error">
          {field}: {fault}
        </Notice>
      ))}
    </FormDialog>
  );
}
