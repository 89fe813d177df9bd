import { text } from 'node:stream/consumers';
import { progress, type Row } from '../benchmark';
import { median, number, times } from '../figures';
import { busiestCalls, get } from './calls';
import { flood, open } from './client';
import type { ServerProcess } from './server-process';

const LOAD_MS = 60_000;
const REQUESTS_PER_SAMPLE = 500;
const MAX_BYTES = 400e6;
const MAX_GROWTH = 1.05;

const megabytes = (bytes: number): string => `${number(bytes / 1e6)} MB`;

/** Gives a function that makes the busiest calls, in equal shares, for one sample. */
export function mixedLoad(profiles: number): (server: ServerProcess) => Promise<number> {
  const kinds = Object.values(busiestCalls(profiles));
  // Past the turns of the messages that are timed: a repeated text is looked into.
  let turn = 1_000_000;
  const calls = (function* () {
    for (; ; turn++) for (const callOf of kinds) yield callOf(turn);
  })();
  return ({ origin }) => flood(origin, REQUESTS_PER_SAMPLE, () => calls.next().value);
}

/** Makes a process load what it loads on first use: the list of towns, and the thread that renders pages. */
export async function useEverything({ origin }: ServerProcess): Promise<void> {
  await text(await open(origin, get(0, '/api/towns?country=NL&q=ams')));
  await text(await open(origin, { method: 'GET', path: '/', headers: { accept: 'text/html' } }));
}

async function sampleUnderLoad(server: ServerProcess, load: ReturnType<typeof mixedLoad>): Promise<number[]> {
  const samples: number[] = [];
  for (const end = performance.now() + LOAD_MS; performance.now() < end;) {
    await load(server);
    samples.push((await server.usage()).resident);
  }
  return samples;
}

/** The last third against the middle one. In the first, the heap is still finding its size. */
function growthOf(samples: number[]): number {
  const third = Math.ceil(samples.length / 3);
  const [middle, last] = [median(samples.slice(-2 * third, -third)), median(samples.slice(-third))];
  progress(`A process held ${megabytes(middle)} in the middle third, and ${megabytes(last)} in the last`);
  return last / middle;
}

export async function measureMemory(
  servers: ServerProcess[],
  load: ReturnType<typeof mixedLoad>,
): Promise<Row> {
  progress('Watching memory under full load');
  const samples = await Promise.all(servers.map((server) => sampleUnderLoad(server, load)));
  progress(`${number(samples.flat().length * REQUESTS_PER_SAMPLE)} requests were answered`);
  const usages = await Promise.all(servers.map((server) => server.usage()));
  const peak = Math.max(...usages.map(({ peakResident }) => peakResident));
  const growth = Math.max(...samples.map(growthOf));
  return {
    measure: 'Memory of a process, with those streams and under full load',
    ours: `${megabytes(peak)} at its peak; grows ${times(growth)}`,
    target: `at most ${megabytes(MAX_BYTES)}, and ${times(MAX_GROWTH)}`,
    met: peak <= MAX_BYTES && growth <= MAX_GROWTH,
  };
}
