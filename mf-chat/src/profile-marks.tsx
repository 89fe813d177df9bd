import type { ProfileSummary } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { FictionalLabel } from '@kindling/shared/profiles';
import { Tag } from '@kindling/shared/ui';
import type { ReactNode } from 'react';

/** What a member must know about a partner, wherever the name shows. */
export function ProfileMarks({ profile }: { profile: ProfileSummary }): ReactNode {
  const t = useT();
  if (profile.fictional) return <FictionalLabel />;
  return profile.unconfirmed && <Tag $tone="quiet">{t('chat.unconfirmed')}</Tag>;
}
