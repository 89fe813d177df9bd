import type { AnswerOf, Attachment, Message } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';

/** An attachment as the member chose it. A photo has its file, and no address yet. */
export interface Chosen {
  attachment: Attachment;
  file?: File | undefined;
}

export interface Outgoing extends Partial<Chosen> {
  /** The same for every try, so that it is sent and paid for once. */
  key: string;
  text: string;
  written_at: string;
  /** The id of the thread's latest message at the time of writing. */
  after: number;
}

export function isOutbox(stored: unknown): stored is Outgoing[] {
  const isOutgoing = (item: Partial<Outgoing> | null): boolean =>
    typeof item?.key === 'string' && typeof item.text === 'string' && Date.parse(String(item.written_at)) > 0;
  return Array.isArray(stored) && stored.every(isOutgoing);
}

export function post(
  partner: number,
  { key, text, attachment, file }: Outgoing,
): Promise<AnswerOf<'POST /api/members/{id}/messages'>> {
  const params = { id: partner };
  const once = { idempotencyKey: key };
  if (attachment?.kind === 'gif') {
    return api('POST /api/members/{id}/messages/gif', { params, body: { gif: attachment.id } }, once);
  }
  if (attachment?.kind === 'gift') {
    return api('POST /api/members/{id}/messages/gift', { params, body: { gift: attachment.gift } }, once);
  }
  if (!file) return api('POST /api/members/{id}/messages', { params, body: { text } }, once);
  const body = new FormData();
  body.set('photo', file);
  return api('POST /api/members/{id}/messages/photo', { params, body }, once);
}

function contentOf({ text, attachment }: Outgoing | Message): string {
  if (attachment?.kind === 'gif') return `gif ${attachment.id}`;
  if (attachment?.kind === 'gift') return `gift ${attachment.gift}`;
  return attachment ? 'photo' : `text ${text}`;
}

export function saysTheSame(outgoing: Outgoing, message: Message): boolean {
  return contentOf(outgoing) === contentOf(message);
}
