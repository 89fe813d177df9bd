import type { Photo } from '@kindling/shared/contract';
import { useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { Portrait } from '@kindling/shared/profiles';
import { radius } from '@kindling/shared/theme';
import { Button, Dialog, EmptyState, Notice } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Preview = styled(Portrait)`
  width: 108px;
  margin-bottom: 8px;
  border-radius: ${radius.field};
`;

interface DeleteDialogProps {
  photo: Photo;
  onDelete: () => Promise<void>;
  onClose: () => void;
}

export function DeleteDialog({ photo, onDelete, onClose }: DeleteDialogProps): ReactNode {
  const t = useT();
  const { run, busy, error } = useAction(onDelete);
  const title = t('account.photos.confirm.title');
  return (
    <Dialog label={title} onClose={onClose}>
      <EmptyState
        illustration={<Preview photo={photo} eager />}
        title={title}
        text={t('account.photos.confirm.text')}
      >
        {error && <Notice tone="error">{error.message}</Notice>}
        <Button wide variant="secondary" onClick={onClose}>
          {t('account.photos.confirm.keep')}
        </Button>
        <Button wide loading={busy} onClick={() => run()}>
          {t('account.photos.confirm.delete')}
        </Button>
      </EmptyState>
    </Dialog>
  );
}
