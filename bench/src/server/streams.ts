import { setTimeout as pause } from 'node:timers/promises';
import type { AnswerOf } from '@kindling/shared/contract';
import { progress, type Benchmark, type Row } from '../benchmark';
import { kilobytes, milliseconds, number, percentile } from '../figures';
import { Audience } from './audience';
import { sendMessage } from './calls';
import { ask } from './client';
import { measureMemory, mixedLoad, useEverything } from './memory';
import { MEMBERS } from './population';
import type { ServerProcess, Usage } from './server-process';
import { onStage, type Install } from './stage';

const PROFILES = 100_000;
const WARM_UP_SAMPLES = 4;
/** Within what two cores can send, or the delay would be that of the queue. */
const MESSAGES_PER_SECOND = 100;
/** A machine that cannot keep up then shows long delays, and does not run out of sockets. */
const MAX_UNDER_WAY = 200;
const LAST_ARRIVAL_MS = 2000;
const MAX_STREAM_BYTES = 30_000;

type OriginOf = (member: number) => string;

async function inUse(servers: ServerProcess[]): Promise<Pick<Usage, 'resident' | 'heap'>> {
  const total = { resident: 0, heap: 0 };
  for (const server of servers) {
    const { resident, heap } = await server.usage('collect');
    total.resident += resident;
    total.heap += heap;
  }
  return total;
}

async function measureOpening(servers: ServerProcess[], open: () => Promise<void>): Promise<Row> {
  progress(`Opening ${number(MEMBERS)} streams`);
  const before = await inUse(servers);
  await open();
  const after = await inUse(servers);
  const resident = (after.resident - before.resident) / MEMBERS;
  const heap = (after.heap - before.heap) / MEMBERS;
  progress(`A stream takes ${kilobytes(resident)} of resident memory, and ${kilobytes(heap)} of the heap`);
  // Resident memory misses what fits in pages that were free, and the heap what lies outside it.
  const bytes = Math.max(resident, heap);
  return {
    measure: 'Memory of a live stream',
    ours: kilobytes(bytes),
    target: `at most ${kilobytes(MAX_STREAM_BYTES)}`,
    met: bytes <= MAX_STREAM_BYTES,
  };
}

/** Each member writes to the next, whose stream is on the other process. Gives the delays of those that came once. */
async function timeMessages(audience: Audience, originOf: OriginOf): Promise<number[]> {
  progress(`Sending ${number(MEMBERS)} messages`);
  const arrivals = new Map<string, number[]>();
  audience.onEvent = (member, event) => {
    if (event.type !== 'message') return;
    const key = `${member} ${event.message}`;
    arrivals.set(key, [...(arrivals.get(key) ?? []), performance.now()]);
  };

  const start = performance.now();
  const sent: { key: string; due: number }[] = [];
  async function sendInTurn(first: number): Promise<void> {
    for (let member = first; member < MEMBERS; member += MAX_UNDER_WAY) {
      const due = start + (member * 1000) / MESSAGES_PER_SECOND;
      await pause(Math.max(0, due - performance.now()));
      const answer = await ask(originOf(member), sendMessage(member, PROFILES));
      const { message } = answer as AnswerOf<'POST /api/members/{id}/messages'>;
      sent.push({ key: `${(member + 1) % MEMBERS} ${message.id}`, due });
    }
  }
  await Promise.all(Array.from({ length: MAX_UNDER_WAY }, (_, first) => sendInTurn(first)));
  await pause(LAST_ARRIVAL_MS);
  audience.onEvent = () => undefined;

  return sent.flatMap(({ key, due }) => {
    const moments = arrivals.get(key) ?? [];
    return moments.length === 1 ? moments.map((moment) => moment - due) : [];
  });
}

async function measure(install: Install): Promise<Row[]> {
  const site = await install(PROFILES);
  const servers = [await site.startKindling(), await site.startKindling()] as const;
  const originOf: OriginOf = (member) => servers[member % 2 === 0 ? 0 : 1].origin;
  const load = mixedLoad(PROFILES);
  for (const server of servers) {
    await useEverything(server);
    for (let sample = 0; sample < WARM_UP_SAMPLES; sample++) await load(server);
  }

  const audience = new Audience();
  const opening = await measureOpening([...servers], () => audience.connect(originOf));
  const delays = await timeMessages(audience, originOf);
  const memory = await measureMemory([...servers], load);
  if (audience.stillOpen < MEMBERS) throw new Error(`Only ${audience.stillOpen} streams stayed open.`);
  const delivery = {
    measure: `Messages to ${number(MEMBERS)} live streams over two processes`,
    ours: `${number(delays.length)} arrive, p95 after ${milliseconds(percentile(delays, 0.95))}`,
    target: `all ${number(MEMBERS)}`,
    met: delays.length === MEMBERS,
  };
  return [delivery, opening, memory];
}

export const streamsBenchmark: Benchmark = { name: 'streams', run: () => onStage(measure) };
