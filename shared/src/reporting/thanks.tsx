import { api, useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { Button, EmptyState, Muted, Notice } from '@kindling/shared/ui';
import { ShieldCheck } from 'lucide';
import type { ReactNode } from 'react';
import type { ProfileSummary } from '../contract';

interface ThanksProps {
  profile: Pick<ProfileSummary, 'id' | 'name'>;
  hidden: boolean;
  blocked: boolean;
  onClose: () => void;
  onBlocked: (() => void) | undefined;
}

export function Thanks({
  profile: { id, name },
  hidden,
  blocked,
  onClose,
  onBlocked,
}: ThanksProps): ReactNode {
  const t = useT();
  const block = useAction(async () => {
    await api('PUT /api/blocks/{id}', { params: { id } });
    session.toasts.success(t('shared.reporting.blocked', { name }));
    onBlocked?.();
    onClose();
  });
  return (
    <div role="status">
      <EmptyState
        icon={ShieldCheck}
        title={t('shared.reporting.thanks')}
        text={t(hidden ? 'shared.reporting.hidden' : 'shared.reporting.received')}
      >
        {!blocked && (
          <>
            <Muted $small>{t('shared.reporting.block_offer', { name })}</Muted>
            {block.error && <Notice tone="error">{block.error.message}</Notice>}
            <Button wide variant="secondary" loading={block.busy} onClick={block.run}>
              {t('shared.reporting.block', { name })}
            </Button>
          </>
        )}
        <Button wide autoFocus onClick={onClose}>
          {t('shared.reporting.done')}
        </Button>
      </EmptyState>
    </div>
  );
}
