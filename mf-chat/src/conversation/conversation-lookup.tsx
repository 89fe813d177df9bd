import { useAnswer } from '@kindling/shared/http';
import { Loading } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { ConversationPane } from './conversation-pane';
import { LoadFailure } from './unavailable';

/** Finds the partner of a conversation that the chat list does not hold. */
export function ConversationLookup({ id }: { id: number }): ReactNode {
  const { data, error, reload } = useAnswer('GET /api/chats/{id}', { params: { id } });
  if (error) return <LoadFailure error={error} onRetry={reload} />;
  return data ? <ConversationPane key={id} partner={data.chat.profile.id} /> : <Loading />;
}
