import type { Attachment, Message } from '@kindling/shared/contract';
import type { MessageRow } from './tables';

function presentAttachment({ id, attachment }: MessageRow): Attachment | undefined {
  if (attachment?.kind !== 'photo') return attachment ?? undefined;
  const { kind, width, height } = attachment;
  const url = `/api/messages/${id}/photo`;
  return { kind, width, height, url, blurred_url: `${url}/blurred` };
}

export function presentMessage(row: MessageRow, read: boolean): Message {
  return {
    id: row.id,
    conversation: row.conversationId,
    sender: row.senderId,
    ...(row.withheld ? { text: '', withheld: true } : { text: row.text, attachment: presentAttachment(row) }),
    sent_at: row.sentAt.toISOString(),
    read,
  };
}
