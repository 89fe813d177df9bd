import { daysAgo } from '../days';
import type { Conversation } from '../stores/conversations';
import type { Chosen } from '../stores/outgoing';

/** Messages that follow each other within this time share one time stamp. */
const PAUSE_MS = 10 * 60_000;

export type Delivery = 'sending' | 'failed' | 'sent' | 'read';

interface Item extends Partial<Chosen> {
  key: string;
  /** Once the server has it. */
  id?: number;
  text: string;
  withheld?: boolean | undefined;
  time: string;
  /** Only the member's own messages have one. */
  delivery: Delivery | undefined;
}

export interface Entry extends Item {
  startsDay: boolean;
  beforePause: boolean;
  /** The partner's last message, or the member's last one in its state of delivery. */
  lastOfKind: boolean;
}

function itemsOf({ thread, outbox }: Conversation): Item[] {
  const delivered = thread.messages.map((message): Item => {
    const delivery = message.id <= thread.readUpTo ? 'read' : 'sent';
    return {
      key: outbox.keyOf(message),
      id: message.id,
      text: message.text,
      withheld: message.withheld,
      attachment: message.attachment,
      time: message.sent_at,
      delivery: message.sender === thread.partner ? undefined : delivery,
    };
  });
  const delivery = outbox.hasFailed ? 'failed' : 'sending';
  const waiting = outbox.waiting.map(({ key, text, attachment, file, written_at }): Item => ({
    key,
    text,
    attachment,
    file,
    time: written_at,
    delivery,
  }));
  return [...delivered, ...waiting];
}

/** What the log shows: the thread, and after it what is still on its way. */
export function entriesOf(conversation: Conversation): Entry[] {
  const items = itemsOf(conversation);
  const lastOfDelivery = new Map(items.map((item) => [item.delivery, item]));
  return items.map((item, index) => {
    const previous = items[index - 1];
    const next = items[index + 1];
    return {
      ...item,
      startsDay: !previous || daysAgo(previous.time) !== daysAgo(item.time),
      beforePause: !next || Date.parse(next.time) - Date.parse(item.time) >= PAUSE_MS,
      lastOfKind: lastOfDelivery.get(item.delivery) === item,
    };
  });
}
