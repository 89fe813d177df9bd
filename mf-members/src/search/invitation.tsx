import { LoginLink, SignUpLink } from '@kindling/shared/frame';
import { useT } from '@kindling/shared/i18n';
import { EmptyState } from '@kindling/shared/ui';
import { Sparkles } from 'lucide';
import type { ReactNode } from 'react';

/** Where a visitor's search ends. */
export function Invitation({ title }: { title: string }): ReactNode {
  const t = useT();
  return (
    <EmptyState icon={Sparkles} title={title} text={t('members.invitation.text')}>
      <SignUpLink wide>{t('members.invitation.join')}</SignUpLink>
      <LoginLink />
    </EmptyState>
  );
}
