import { useT } from '@kindling/shared/i18n';
import { fictionalIcon } from '@kindling/shared/profiles';
import { session } from '@kindling/shared/session';
import { Button, Dialog, EmptyState, Notice } from '@kindling/shared/ui';
import { ShieldCheck } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Fictional = styled(Notice)`
  margin-bottom: 8px;
`;

/** An empty page tells nobody of the visit, and Back does not lead here again. */
function leave(): void {
  location.replace('about:blank');
}

/** Not a lazy part: it is small, and must not depend on one more file arriving. */
export function EntryDialog({ onEnter }: { onEnter: () => void }): ReactNode {
  const t = useT();
  const { name, min_age, has_fictional_profiles, fictional_warning } = session.site.settings;
  const title = t('shell.entry.title');
  return (
    <Dialog label={title} onClose={onEnter}>
      <EmptyState icon={ShieldCheck} title={title} text={t('shell.entry.text', { site: name, min_age })}>
        {has_fictional_profiles && (
          <Fictional tone="fictional" icon={fictionalIcon()}>
            {fictional_warning || t('shared.disclaimer.fictional')}
          </Fictional>
        )}
        <Button wide variant="secondary" onClick={leave}>
          {t('shell.entry.leave')}
        </Button>
        <Button wide onClick={onEnter}>
          {t('shell.entry.enter')}
        </Button>
      </EmptyState>
    </Dialog>
  );
}
