import type { LiveEvent } from '@kindling/shared/contract';
import { notify, type Database, type Db } from './database';

const CHANNEL = 'kindling_events';
/** In one process. A browser holds one. */
const MAX_STREAMS_OF_MEMBER = 20;

export interface Stream {
  /** The login that opened it. */
  login: number;
  send(event: LiveEvent): void;
  end(): void;
}

type Notice = { member: number } & ({ event: LiveEvent } | { endedLogin: number });

/** Sends an event to a member's open pages on every server process, once the transaction commits. */
export async function announce(ctx: { db: Db }, member: number, event: LiveEvent): Promise<void> {
  await notify(ctx.db, CHANNEL, JSON.stringify({ member, event } satisfies Notice));
}

/** As `announce`, for several members in one statement. */
export async function announceEach(
  ctx: { db: Db },
  ...notices: { member: number; event: LiveEvent }[]
): Promise<void> {
  await notify(ctx.db, CHANNEL, ...notices.map((notice) => JSON.stringify(notice satisfies Notice)));
}

export async function endStreamsOfLogin(ctx: { db: Db }, member: number, endedLogin: number): Promise<void> {
  await notify(ctx.db, CHANNEL, JSON.stringify({ member, endedLogin } satisfies Notice));
}

/** The live streams that this process holds open. */
export class LiveStreams {
  private readonly byMember = new Map<number, Set<Stream>>();

  async listen(database: Database): Promise<void> {
    // After a gap the streams are ended, because browsers catch up when they connect again.
    await database.listen(
      CHANNEL,
      (payload) => this.deliver(JSON.parse(payload) as Notice),
      () => this.endAll(),
    );
  }

  get count(): number {
    let count = 0;
    for (const streams of this.byMember.values()) count += streams.size;
    return count;
  }

  /** Gives the function that removes the stream again. One too many ends the oldest, which may well be dead. */
  add(member: number, stream: Stream): () => void {
    const streams = this.byMember.get(member) ?? new Set();
    this.byMember.set(member, streams.add(stream));
    const [oldest] = streams;
    if (oldest && streams.size > MAX_STREAMS_OF_MEMBER) {
      streams.delete(oldest);
      oldest.end();
    }
    return () => {
      if (streams.delete(stream) && streams.size === 0) this.byMember.delete(member);
    };
  }

  endAll(): void {
    for (const streams of this.byMember.values()) for (const stream of streams) stream.end();
  }

  private deliver(notice: Notice): void {
    for (const stream of this.byMember.get(notice.member) ?? []) {
      if ('event' in notice) stream.send(notice.event);
      else if (notice.endedLogin === stream.login) stream.end();
    }
  }
}
