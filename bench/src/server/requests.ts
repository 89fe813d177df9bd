import { deepStrictEqual } from 'node:assert';
import type { AnswerOf } from '@kindling/shared/contract';
import { progress, type Benchmark, type Row } from '../benchmark';
import { median, number, times } from '../figures';
import { busiestCalls, type Call, type CallOfTurn } from './calls';
import { ask, flood } from './client';
import type { ServerProcess } from './server-process';
import { onStage, type Install, type Site } from './stage';

const PROFILES = 100_000;
const COMPARED_TURNS = 54;
const WARM_UP_REQUESTS = 1500;
const MIN_REQUESTS = 200;
const ROUNDS = 7;
const TARGET = 0.6;

/** What sending a message changes. */
const TALLY = `select array[
  (select count(*) from messages), (select count(*) from ledger), (select sum(credits) from accounts),
  (select sum(unread) from chats), (select count(answer) from idempotency_records),
  (select sum(count) from rate_limits), (select count(*) from notification_arrivals),
  (select count(*) from notification_agenda)]::int[] as tally`;

type Sides = [ours: ServerProcess, baseline: ServerProcess];

async function tally({ db }: Site): Promise<number[]> {
  const { rows } = await db.query<{ tally: (number | null)[] }>(TALLY);
  return rows.flatMap((row) => row.tally.map(Number));
}

/** A write cannot be made twice, so each side makes another member's, and what must differ is left out. */
async function outcomeOfWrite(site: Site, { origin }: ServerProcess, callOf: CallOfTurn, turn: number) {
  const call = callOf(turn);
  const before = await tally(site);
  const answer = (await ask(origin, call)) as AnswerOf<'POST /api/members/{id}/messages'>;
  deepStrictEqual(await ask(origin, call), answer, 'A repeated request got another answer.');
  const changes = (await tally(site)).map((count, index) => count - Number(before[index]));
  return { changes, credits: answer.credits, fields: Object.keys(answer.message).sort() };
}

async function requireSameWork(site: Site, [ours, baseline]: Sides, callOf: CallOfTurn): Promise<void> {
  if (callOf(0).method === 'POST') {
    const outcome = await outcomeOfWrite(site, ours, callOf, 0);
    deepStrictEqual(await outcomeOfWrite(site, baseline, callOf, 1), outcome);
    return;
  }
  for (let turn = 0; turn < COMPARED_TURNS; turn++) {
    deepStrictEqual(await ask(baseline.origin, callOf(turn)), await ask(ours.origin, callOf(turn)));
  }
}

/** One side's rounds, each of about a second. */
class Runner {
  private readonly rates: number[] = [];
  private readonly cpuMs: number[] = [];
  private amount = WARM_UP_REQUESTS;

  constructor(private readonly server: ServerProcess) {}

  get rate(): number {
    return median(this.rates.slice(1));
  }

  get cpu(): string {
    return `${number(median(this.cpuMs.slice(1)), 2)} ms`;
  }

  async round(nextCall: () => Call): Promise<void> {
    const before = await this.server.usage();
    const rate = await flood(this.server.origin, this.amount, nextCall);
    this.cpuMs.push(((await this.server.usage()).cpuMs - before.cpuMs) / this.amount);
    this.rates.push(rate);
    this.amount = Math.max(MIN_REQUESTS, Math.round(rate));
  }
}

async function race(name: string, sides: Sides, callOf: CallOfTurn): Promise<Row> {
  const [ours, baseline] = [new Runner(sides[0]), new Runner(sides[1])];
  let turn = COMPARED_TURNS;
  // The first round only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const runner of [ours, baseline]) await runner.round(() => callOf(turn++));
  }
  progress(`${name}: ${ours.cpu} of Node's processor time a request, against ${baseline.cpu}`);
  const ratio = ours.rate / baseline.rate;
  return {
    measure: `${name}, requests a second`,
    ours: `${number(ours.rate)} (${times(ratio)})`,
    baseline: number(baseline.rate),
    target: `at least ${times(TARGET)}`,
    met: ratio >= TARGET,
  };
}

async function measure(install: Install): Promise<Row[]> {
  const site = await install(PROFILES);
  const sides: Sides = [await site.startKindling(), await site.startBaseline()];
  const rows: Row[] = [];
  for (const [name, callOf] of Object.entries(busiestCalls(PROFILES))) {
    await requireSameWork(site, sides, callOf);
    rows.push(await race(name, sides, callOf));
  }
  return rows;
}

export const requestsBenchmark: Benchmark = { name: 'requests', run: () => onStage(measure) };
