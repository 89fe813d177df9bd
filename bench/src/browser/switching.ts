import { setTimeout } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import { progress, type Benchmark, type Row } from '../benchmark';
import { kilobytes, number } from '../figures';
import { withDemo } from './demo';
import { logIn, withBrowser, withPhone } from './phone';
import { CHATS, CREDITS, LIKES, load, SEARCH, switchTo } from './screens';

const SWITCHES = 200;
const ROUND = [CHATS, LIKES, CREDITS, SEARCH];
/** single-spa never clears its timer of 20 s for a mount, which holds that mount's emptied element until it ends. */
const MOUNT_TIMER_MS = 21_000;

interface Held {
  heap: number;
  nodes: number;
  listeners: number;
}

/** The heap also holds code, which the engine goes on compiling long after the first use. */
const FIGURES = [
  { figure: 'heap', name: 'Heap', format: kilobytes, maxGrowth: 0.05 },
  { figure: 'nodes', name: 'DOM nodes', format: number, maxGrowth: 0.01 },
  { figure: 'listeners', name: 'Listeners', format: number, maxGrowth: 0.01 },
] as const;

async function heldBy(session: CDPSession): Promise<Held> {
  await setTimeout(MOUNT_TIMER_MS);
  // The first collection frees the scripts' wrappers, and the second the nodes behind them.
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  return { heap: usedSize, nodes, listeners: jsEventListeners };
}

async function measure(page: Page): Promise<Row[]> {
  const session = await page.context().newCDPSession(page);
  async function switchHalf(): Promise<Held> {
    progress(`Switching ${SWITCHES / 2} times`);
    for (let done = 0; done < SWITCHES / 2; done += ROUND.length) {
      for (const screen of ROUND) await switchTo(page, screen);
    }
    return heldBy(session);
  }

  await load(page, SEARCH);
  const halfway = await switchHalf();
  const end = await switchHalf();
  return FIGURES.map(({ figure, name, format, maxGrowth }) => ({
    measure: `${name} after ${SWITCHES} switches between remotes`,
    ours: format(end[figure]),
    baseline: `${format(halfway[figure])} after ${SWITCHES / 2}`,
    target: `level: at most ${number(maxGrowth * 100)}% more`,
    met: end[figure] <= halfway[figure] * (1 + maxGrowth),
  }));
}

/** Whether a remote leaves anything behind when it is unmounted. */
export const switching: Benchmark = {
  name: 'switching',
  run: () =>
    withDemo(async (baseURL) => {
      const cookies = await logIn(baseURL);
      return withBrowser((browser) => withPhone(browser, { baseURL, cookies }, measure));
    }),
};
