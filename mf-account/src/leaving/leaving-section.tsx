import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { DAYS_TO_RESTORE } from '@kindling/shared/rules';
import { ButtonLink, Icon, Muted, Stack } from '@kindling/shared/ui';
import { Trash2 } from 'lucide';
import type { ReactNode } from 'react';
import { Rows, Section } from '../settings/section';
import { DownloadButton } from './download-button';

export function LeavingSection(): ReactNode {
  const t = useT();
  return (
    <Section id="leaving" title={t('account.leaving.section')}>
      <Rows>
        <Stack $gap={12}>
          <Muted>{t('account.leaving.download_text')}</Muted>
          <DownloadButton />
        </Stack>
        <Stack $gap={12}>
          <Muted>{t('account.leaving.explained', { days: DAYS_TO_RESTORE })}</Muted>
          <div>
            <ButtonLink compact variant="quiet" to={pathTo('delete-account')}>
              <Icon icon={Trash2} size={18} />
              {t('account.leaving.title')}
            </ButtonLink>
          </div>
        </Stack>
      </Rows>
    </Section>
  );
}
