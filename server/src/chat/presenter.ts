import type { Message } from '@kindling/shared/contract';
import type { MessageRow } from './tables';

export function presentMessage(row: MessageRow, read: boolean): Message {
  return {
    id: row.id,
    conversation: row.conversationId,
    sender: row.senderId,
    text: row.text,
    sent_at: row.sentAt.toISOString(),
    read,
  };
}
