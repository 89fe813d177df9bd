import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { ButtonLink, Notice } from '@kindling/shared/ui';
import type { ReactNode } from 'react';

/** `next` is where the member returns to after paying. */
export function NoCredits({ next, children }: { next: string; children: ReactNode }): ReactNode {
  const t = useT();
  return (
    <Notice
      tone="error"
      action={
        <ButtonLink compact to={pathTo('credits', {}, { next })}>
          {t('chat.composer.buy_credits')}
        </ButtonLink>
      }
    >
      {children}
    </Notice>
  );
}
