import { Button, Muted, Stack } from '@kindling/shared/ui';
import { useRef, useState, type ReactNode } from 'react';
import { TextArea } from './fields';
import { Row } from './office-page';

interface CopyFieldProps {
  label: string;
  value: string;
  hint?: ReactNode;
  rows?: number;
}

/** A text to take elsewhere. Without HTTPS there is no clipboard, and the button only selects it. */
export function CopyField({ rows = 2, ...shown }: CopyFieldProps): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [note, setNote] = useState<{ about: string; text: string }>();

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(shown.value);
      setNote({ about: shown.value, text: 'Copied.' });
    } catch {
      setNote({ about: shown.value, text: 'It is selected: copy it with your keyboard.' });
    }
  }

  return (
    <Stack $gap={8}>
      <TextArea ref={field} readOnly rows={rows} spellCheck={false} {...shown} />
      <Row>
        <Button compact variant="quiet" aria-label={`Copy: ${shown.label}`} onClick={() => void copy()}>
          Copy
        </Button>
        <Muted $small role="status">
          {note?.about === shown.value && note.text}
        </Muted>
      </Row>
    </Stack>
  );
}
