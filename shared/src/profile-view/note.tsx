import { api, useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { Button, Stack } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { TextAreaField } from '@kindling/shared/forms';

const Save = styled(Button)`
  align-self: end;
`;

export function Note({ id, note }: { id: number; note: string }): ReactNode {
  const t = useT();
  const [saved, setSaved] = useState(note);
  const [text, setText] = useState(note);
  const isChanged = text.trim() !== saved;
  const save = useAction(async () => {
    await api('PUT /api/members/{id}/note', { params: { id }, body: { text } });
    setSaved(text.trim());
    session.toasts.success(t('shared.view.note.saved'));
  });

  return (
    <Stack $gap={8}>
      <TextAreaField
        label={t('shared.view.note.label')}
        hint={t('shared.view.note.hint')}
        error={save.error && (save.error.fields.text ?? save.error.message)}
        rows={2}
        value={text}
        onChange={({ target }) => setText(target.value)}
        // Also on leaving the field, so that a note is not lost by going to the chat.
        onBlur={() => isChanged && save.run()}
      />
      {isChanged && (
        <Save compact variant="secondary" loading={save.busy} onClick={() => save.run()}>
          {t('shared.view.note.save')}
        </Save>
      )}
    </Stack>
  );
}
