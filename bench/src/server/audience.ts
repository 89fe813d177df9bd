import type { IncomingMessage } from 'node:http';
import type { LiveEvent } from '@kindling/shared/contract';
import { get } from './calls';
import { open } from './client';
import { MEMBERS } from './population';

const OPENED_AT_ONCE = 100;

/** Every member's live stream. */
export class Audience {
  /** Called for each event of each stream. */
  onEvent: (member: number, event: LiveEvent) => void = () => undefined;
  private readonly streams: IncomingMessage[] = [];

  get stillOpen(): number {
    return this.streams.filter((stream) => !stream.destroyed).length;
  }

  async connect(originOf: (member: number) => string): Promise<void> {
    for (let first = 0; first < MEMBERS; first += OPENED_AT_ONCE) {
      const members = Array.from({ length: OPENED_AT_ONCE }, (_, index) => first + index);
      await Promise.all(members.map((member) => this.listen(originOf(member), member)));
    }
  }

  private async listen(origin: string, member: number): Promise<void> {
    const stream = await open(origin, get(member, '/api/events'));
    this.streams.push(stream);
    let unfinished = '';
    // A stream that breaks is counted by `stillOpen`.
    stream.on('error', () => undefined);
    stream.setEncoding('utf8').on('data', (text: string) => {
      const lines = (unfinished + text).split('\n');
      unfinished = lines.pop() ?? '';
      for (const line of lines) {
        if (line.startsWith('data: ')) this.onEvent(member, JSON.parse(line.slice(6)) as LiveEvent);
      }
    });
  }
}
