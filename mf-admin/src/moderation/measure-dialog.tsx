import type { Content, Measure } from '@kindling/shared/contract';
import { Checkboxes, FormDialog, TextArea, useForm } from '@kindling/shared/office';
import {
  SANCTION_KINDS,
  STATEMENT_LENGTH,
  type ReportReason,
  type SanctionKind,
} from '@kindling/shared/rules';
import { ChoiceChips, Muted, SelectField, TextField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { REASONS, VERBS } from './words';

const EFFECTS: Record<SanctionKind, string> = {
  removal: 'The content is taken away, and the account stays as it is.',
  warning: 'The account stays as it is, and the warning goes on its record.',
  suspension: 'The member is logged out and hidden at once, and is let back in when the days are over.',
  ban: 'The member is logged out and hidden at once, and their address cannot join again.',
};

export type Removable = Content & { label: string };

export interface MeasureDialogProps {
  name: string;
  kind: SanctionKind;
  kinds?: readonly SanctionKind[];
  reason?: ReportReason | null | undefined;
  /** What any measure takes away, such as "photo". */
  doomed?: string | undefined;
  removable?: Removable[];
  onSend: (measure: Measure) => Promise<unknown>;
  onClose: () => void;
}

export function MeasureDialog(props: MeasureDialogProps): ReactNode {
  const { name, kinds = SANCTION_KINDS, doomed, removable = [], onSend, onClose } = props;
  const initial = {
    kind: props.kind,
    reason: props.reason ?? 'other',
    note: '',
    days: '7',
    remove: [] as number[],
  };
  const form = useForm(initial, async ({ days, remove, ...measure }) => {
    const chosen = removable.filter((_, index) => remove.includes(index));
    await onSend({
      ...measure,
      days: Number(days) || 0,
      remove: chosen.map(({ kind, id }) => ({ kind, id })),
    });
    onClose();
  });
  const { kind, remove } = form.values;

  return (
    <FormDialog title={`Act against ${name}`} form={form} action={VERBS[kind]} onClose={onClose}>
      <ChoiceChips
        label="Measure"
        options={kinds.map((value) => ({ value, label: VERBS[value] }))}
        value={kind}
        error={form.error?.fields.kind}
        onChange={(value) => form.set({ kind: value })}
      />
      <Muted $small>
        {EFFECTS[kind]} {doomed && `The ${doomed} of this case is removed.`}
      </Muted>
      {kind === 'suspension' && <TextField label="Days" inputMode="numeric" {...form.text('days')} />}
      <SelectField label="Reason" hint="Mailed in the member's language." {...form.text('reason')}>
        {Object.entries(REASONS).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </SelectField>
      {removable.length > 0 && (
        <Checkboxes
          label={doomed ? 'Also remove' : 'What to remove'}
          options={removable.map(({ label }, value) => ({ value, label }))}
          value={remove}
          error={form.error?.fields.remove}
          onChange={(value) => form.set({ remove: value })}
        />
      )}
      <TextArea
        label="Explanation"
        hint="Mailed as you write it. Do not say who reported."
        rows={2}
        maxLength={STATEMENT_LENGTH}
        {...form.text('note')}
      />
    </FormDialog>
  );
}
