import { useT } from '@kindling/shared/i18n';
import { Notice } from '@kindling/shared/ui';
import { Eye } from 'lucide';
import type { ReactNode } from 'react';
import type { User } from '../contract';

function audienceOf({ status, invisible, privacy }: User): 'unconfirmed' | 'invisible' | 'private' | null {
  if (status === 'not_confirmed') return 'unconfirmed';
  if (invisible) return 'invisible';
  return privacy ? 'private' : null;
}

/** On one's own profile: who gets to see it like this. */
export function PreviewNotice({ user }: { user: User }): ReactNode {
  const t = useT();
  const audience = audienceOf(user);
  return (
    <Notice icon={Eye}>
      <b>{t('shared.view.preview.title')}</b> {t(`shared.view.preview.${audience ?? 'open'}`)}
    </Notice>
  );
}
