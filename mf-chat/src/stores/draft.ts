import type { ApiError } from '@kindling/shared/http';
import { chatDraftName, visibleLength } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { makeAutoObservable, observableRef } from 'mobx';
import { TabMemory } from './tab-memory';

/** What the member is typing to one partner. */
export class Draft {
  text: string;
  /** Why the server refused the last message. */
  refusal: ApiError | undefined = undefined;

  private readonly memory: TabMemory<string>;

  constructor(partner: number) {
    this.memory = new TabMemory(chatDraftName(partner), (stored) => typeof stored === 'string');
    this.text = this.memory.read() ?? '';
    makeAutoObservable<this, 'memory'>(this, { refusal: observableRef, memory: false });
  }

  get length(): number {
    return visibleLength(this.text.trim());
  }

  get isTooLong(): boolean {
    return this.length > session.site.settings.message_length;
  }

  get isSendable(): boolean {
    return this.length > 0 && !this.isTooLong;
  }

  write(text: string): void {
    this.text = text;
    this.refusal = undefined;
    this.memory.write(text || undefined);
  }

  refuse(refusal: ApiError | undefined): void {
    this.refusal = refusal;
  }

  /** Puts messages that did not go out before whatever was typed since. */
  restore(texts: string[], refusal?: ApiError): void {
    this.write([...texts, this.text].filter(Boolean).join('\n'));
    this.refusal = refusal;
  }
}
