import type { FunnelSummary, Spend, SpendDraft } from '@kindling/shared/contract';
import { api, useAnswer } from '@kindling/shared/http';
import {
  Columns,
  ConfirmButton,
  DialogButton,
  formatDay,
  formatMoney,
  FormDialog,
  Grid,
  inWords,
  Loaded,
  onSite,
  Panel,
  useForm,
  type Column,
} from '@kindling/shared/office';
import { CURRENCIES } from '@kindling/shared/rules';
import { SelectField, TextField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';

interface SpendProps {
  summary: FunnelSummary;
  onChange: () => void;
}

function SpendDialog({ summary, onChange, onClose }: SpendProps & { onClose: () => void }): ReactNode {
  const { from, to } = summary;
  const form = useForm<SpendDraft>(
    { kind: 'network', name: '', from, to, amount: '', currency: 'EUR' },
    async (body) => {
      await api('POST /api/admin/sites/{site}/funnel/spend', { params: onSite(), body });
      onClose();
      onChange();
    },
  );
  const { kind } = form.values;
  return (
    <FormDialog title="Enter spend" form={form} action="Save" onClose={onClose}>
      <SelectField
        label="Paid for"
        value={kind}
        onChange={({ target }) => form.set({ kind: target.value as SpendDraft['kind'], name: '' })}
      >
        <option value="network">A network</option>
        <option value="lander">A lander</option>
      </SelectField>
      <SelectField label={inWords(kind)} {...form.text('name')}>
        <option value="">Choose…</option>
        {summary[`${kind}s`].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </SelectField>
      <Columns $min={140}>
        <TextField type="date" label="First day" {...form.text('from')} />
        <TextField type="date" label="Last day" {...form.text('to')} />
        <TextField label="Amount" inputMode="decimal" maxLength={30} {...form.text('amount')} />
        <SelectField label="Currency" {...form.text('currency')}>
          {CURRENCIES.map((currency) => (
            <option key={currency}>{currency}</option>
          ))}
        </SelectField>
      </Columns>
    </FormDialog>
  );
}

export function SpendPanel({ summary, onChange }: SpendProps): ReactNode {
  const answer = useAnswer('GET /api/admin/sites/{site}/funnel/spend', {
    params: onSite(),
    query: { from: summary.from },
  });
  function changed(): void {
    answer.reload();
    onChange();
  }
  const remove = (id: number): Promise<void> =>
    api('DELETE /api/admin/sites/{site}/funnel/spend/{id}', { params: onSite({ id }) }).then(changed);

  const columns: Column<Spend>[] = [
    { title: 'Paid for', cell: ({ kind, name }) => `${inWords(kind)} ${name}` },
    { title: 'Days', kind: 'unbroken', cell: ({ from, to }) => `${formatDay(from)} – ${formatDay(to)}` },
    { title: 'Amount', kind: 'number', cell: formatMoney },
    {
      title: 'Action',
      kind: 'number',
      cell: (spend) => (
        <ConfirmButton label="Remove" question="Remove this spend?" onConfirm={() => remove(spend.id)}>
          {formatMoney(spend)} on {spend.name} will no longer count.
        </ConfirmButton>
      ),
    },
  ];
  return (
    <Panel
      title="Spend"
      lead="Enter each cost once, for a lander or for a network. It is spread evenly over its days."
      actions={
        <DialogButton label="Enter spend">
          {(close) => <SpendDialog summary={summary} onChange={changed} onClose={close} />}
        </DialogButton>
      }
    >
      <Loaded answer={answer}>
        {({ rows }) => (
          <Grid
            label="Spend"
            columns={columns}
            rows={rows}
            empty={`No spend since ${formatDay(summary.from)}.`}
          />
        )}
      </Loaded>
    </Panel>
  );
}
