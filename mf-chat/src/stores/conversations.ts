import { perMember } from '@kindling/shared/session';
import { Draft } from './draft';
import { Outbox } from './outbox';
import { TabMemory } from './tab-memory';
import { Thread } from './thread';

export interface Conversation {
  thread: Thread;
  draft: Draft;
  outbox: Outbox;
}

/** Kept across pages, so that a chat reopens at once and its messages go out after the member leaves it. */
class Conversations {
  private readonly byPartner = new Map<number, Conversation>();
  private readonly memory = new TabMemory('last-opened', (stored) => typeof stored === 'number');
  private opened = this.memory.read();

  /** The profile id of the partner. */
  get lastOpened(): number | undefined {
    return this.opened;
  }

  rememberOpened(partner: number): void {
    this.opened = partner;
    this.memory.write(partner);
  }

  with(partner: number): Conversation {
    const known = this.byPartner.get(partner);
    if (known) return known;
    const thread = new Thread(partner);
    const draft = new Draft(partner);
    const conversation = { thread, draft, outbox: new Outbox(thread, draft) };
    this.byPartner.set(partner, conversation);
    return conversation;
  }
}

export const conversations = perMember(() => new Conversations());
