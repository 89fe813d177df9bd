import { useAction } from '@kindling/shared/http';
import { formatMoment, Row } from '@kindling/shared/office';
import { session } from '@kindling/shared/session';
import { Button, Dialog, Heading, Notice, Stack, TextField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';

export interface DraftLink {
  url: string;
  expires_at: string;
}

export function ShareDialog({ link, onClose }: { link: DraftLink; onClose: () => void }): ReactNode {
  const copy = useAction(async () => {
    await navigator.clipboard.writeText(link.url);
    session.toasts.success('The link is copied.');
    onClose();
  });
  return (
    <Dialog label="Share the draft" onClose={onClose}>
      <Stack>
        <Heading>Share the draft</Heading>
        <TextField
          label="Link"
          readOnly
          value={link.url}
          hint={`Anyone with it sees the draft as it was last saved, until ${formatMoment(link.expires_at)}.`}
          onFocus={({ target }) => target.select()}
        />
        {copy.error && (
          <Notice tone="error">The browser would not copy it. Select the link and copy it yourself.</Notice>
        )}
        <Row>
          <Button compact onClick={() => copy.run()}>
            Copy the link
          </Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
