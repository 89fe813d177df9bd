import type { InboxConversation } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import { OfficeForm, onSite, TextArea, useForm } from '@kindling/shared/office';
import { visibleLength } from '@kindling/shared/rules';
import type { ReactNode } from 'react';

interface ComposerProps {
  conversation: InboxConversation;
  /** Called after a refusal too, since that may be because of a message that is not on screen yet. */
  onTried: () => void;
  more: ReactNode;
}

export function Composer({ conversation: { state, max_length }, onTried, more }: ComposerProps): ReactNode {
  const form = useForm({ text: '' }, async ({ text }) => {
    const input = { params: onSite({ id: state.id }), body: { text, after: state.last_message } };
    await api('POST /api/admin/sites/{site}/inbox/{id}/answers', input).finally(onTried);
    form.set({ text: '' });
  });
  return (
    <OfficeForm form={form} action="Send" more={more}>
      <TextArea
        label={`Answer as ${state.fictional} (Fictional)`}
        rows={3}
        dir="auto"
        readOnly={form.busy}
        hint={`${visibleLength(form.values.text)} of ${max_length} characters. Ctrl+Enter sends.`}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) form.submit(event);
        }}
        {...form.text('text')}
      />
    </OfficeForm>
  );
}
