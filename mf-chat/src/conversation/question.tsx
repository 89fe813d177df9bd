import { useAction } from '@kindling/shared/http';
import { Button, Dialog, Notice, Stack } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { DialogTitle } from '../dialog-title';

interface QuestionProps {
  title: string;
  text: string;
  no: string;
  yes: string;
  onYes: () => Promise<void> | void;
  onClose: () => void;
}

export function Question({ title, text, no, yes, onYes, onClose }: QuestionProps): ReactNode {
  const agree = useAction(async () => {
    await onYes();
    onClose();
  });
  return (
    <Dialog label={title} onClose={onClose}>
      <Stack $gap={20}>
        <DialogTitle>{title}</DialogTitle>
        <p>{text}</p>
        {agree.error && <Notice tone="error">{agree.error.message}</Notice>}
        <Stack $gap={8}>
          <Button variant="plain" onClick={onClose}>
            {no}
          </Button>
          <Button loading={agree.busy} onClick={() => agree.run()}>
            {yes}
          </Button>
        </Stack>
      </Stack>
    </Dialog>
  );
}
