import { FormDialog, TextArea, useForm } from '@kindling/shared/office';
import { STATEMENT_LENGTH } from '@kindling/shared/rules';
import type { ReactNode } from 'react';

export const LIFTING = 'The sanction ends at once, and what it removed comes back.';

interface AnswerDialogProps {
  action: string;
  effect: string;
  onSend: (note: string) => Promise<unknown>;
  onClose: () => void;
}

/** For a second look at a sanction, whose outcome is mailed. */
export function AnswerDialog({ action, effect, onSend, onClose }: AnswerDialogProps): ReactNode {
  const form = useForm({ note: '' }, ({ note }) => onSend(note).then(onClose));
  return (
    <FormDialog title={`${action}?`} form={form} action={action} onClose={onClose}>
      <p>{effect}</p>
      <TextArea
        label="Explanation"
        hint="Mailed to the member as you write it."
        maxLength={STATEMENT_LENGTH}
        {...form.text('note')}
      />
    </FormDialog>
  );
}
