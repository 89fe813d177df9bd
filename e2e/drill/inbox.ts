import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import { setTimeout as pause } from 'node:timers/promises';
import type { AnswerOf, LiveEvent, Message } from '@kindling/shared/contract';
import type { Browser } from './browser';

/** A browser's pause after a lost stream, and the shell's after a refused one. */
const PAUSES_MS = { lost: 2000, refused: 5000 };

/** The messages with a partner that are newer than `after`, oldest first. */
export async function readChat(browser: Browser, partner: number, after = 0): Promise<Message[]> {
  const found: Message[] = [];
  for (;;) {
    const query = found[0] ? `?before=${found[0].id}` : '';
    const { messages, has_older } = await browser.json<AnswerOf<'GET /api/members/{id}/messages'>>(
      `/api/members/${partner}/messages${query}`,
    );
    const newer = messages.filter(({ id }) => id > after);
    found.unshift(...newer);
    if (!has_older || newer.length < messages.length) return found;
  }
}

/** An open page that never polls: it knows only what its stream tells, and what it fetches when that opens. */
export class Inbox {
  /** The ids of messages. */
  readonly pushed = new Set<number>();
  readonly fetched = new Set<number>();
  connections = 0;
  isOpen = false;

  constructor(
    private readonly browser: Browser,
    private readonly partner: number,
  ) {}

  /** Lasts as long as the drill. */
  async stayConnected(): Promise<never> {
    for (;;) {
      const end = await this.listen().catch(() => 'lost' as const);
      this.isOpen = false;
      await pause(PAUSES_MS[end]);
    }
  }

  private async listen(): Promise<keyof typeof PAUSES_MS> {
    const { ok, body } = await this.browser.fetch('/api/events');
    if (!ok) {
      await body?.cancel();
      return 'refused';
    }
    this.connections++;
    this.isOpen = true;
    await Promise.all([this.catchUp(), this.read(body as ReadableStream)]);
    return 'lost';
  }

  private async catchUp(): Promise<void> {
    const missed = await readChat(this.browser, this.partner, Math.max(0, ...this.fetched));
    for (const { id } of missed) this.fetched.add(id);
  }

  private async read(body: ReadableStream): Promise<void> {
    for await (const line of createInterface(Readable.fromWeb(body))) {
      const event = line.startsWith('data: ')
        ? (JSON.parse(line.slice('data: '.length)) as LiveEvent)
        : undefined;
      if (event?.type === 'message') this.pushed.add(event.message);
    }
    this.isOpen = false;
  }
}
