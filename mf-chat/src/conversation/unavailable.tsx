import type { ApiError } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { from } from '@kindling/shared/theme';
import { ButtonLink, EmptyState, ErrorState, TextLink, useMedia } from '@kindling/shared/ui';
import { MessageCircleOff } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const WayBack = styled(TextLink)`
  align-self: center;
  margin-bottom: 24px;
`;

/** In place of a conversation that does not exist, or that is closed to the member. */
export function Unavailable({ reason }: { reason?: string | undefined }): ReactNode {
  const t = useT();
  return (
    <EmptyState
      icon={MessageCircleOff}
      asPage={!useMedia(from.lg)}
      title={t('chat.unavailable.title')}
      text={reason ?? t('chat.unavailable.text')}
    >
      <ButtonLink wide to={pathTo('chats')}>
        {t('chat.back')}
      </ButtonLink>
    </EmptyState>
  );
}

export function LoadFailure({ error, onRetry }: { error: ApiError; onRetry: () => void }): ReactNode {
  const t = useT();
  const alone = !useMedia(from.lg);
  if (error.code === 'not_found') return <Unavailable />;
  if (error.code === 'blocked' || error.code === 'own_profile') return <Unavailable reason={error.message} />;
  return (
    <>
      <ErrorState error={error} onRetry={onRetry} asPage={alone} />
      {alone && (
        <WayBack $alone to={pathTo('chats')}>
          {t('chat.back')}
        </WayBack>
      )}
    </>
  );
}
