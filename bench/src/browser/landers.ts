import type { Browser, Page } from '@playwright/test';
import { progress, type Benchmark, type Row } from '../benchmark';
import { comparison, inTurns, ratioOf, type Pair } from './compare';
import { LANDERS, withDemo } from './demo';
import { withBrowser, withPhone } from './phone';
import { withStaticCopy } from './static-copy';

const ROUNDS = 3;
const MAX_RATIO = 1.2;

/** Runs in the page. */
async function lastLargestPaint(): Promise<number> {
  await document.fonts.ready;
  // A paint is reported a frame or two after it happened.
  await new Promise((resolve) => setTimeout(resolve, 100));
  const observer = new PerformanceObserver(() => undefined);
  observer.observe({ type: 'largest-contentful-paint', buffered: true });
  const paint = observer.takeRecords().at(-1);
  if (!paint) throw new Error('Nothing was painted.');
  return paint.startTime;
}

async function largestPaint(page: Page, path: string): Promise<number> {
  await page.goto(path);
  // The remote's own render counts too, if it paints anything larger than the server's did.
  await page.waitForFunction(
    () => !document.querySelector('#boot') || !document.querySelector('#prerendered'),
  );
  return page.evaluate(lastLargestPaint);
}

async function measure(browser: Browser, origins: Pair<string>): Promise<Row[]> {
  let worst: { ratio: number; row: Row } | undefined;
  for (const path of LANDERS) {
    const visit = (baseURL: string, slow: boolean): Promise<number> =>
      withPhone(browser, { baseURL, slow }, (page) => largestPaint(page, path));
    await visit(origins.baseline, false);
    const durations = await inTurns(ROUNDS, origins, (origin) => visit(origin, true));
    const row = comparison(`Largest paint, worst of nine landers (\`${path}\`)`, durations, MAX_RATIO);
    progress(`${path}: ${row.ours} against ${row.baseline ?? ''}`);
    if (!worst || ratioOf(durations) > worst.ratio) worst = { ratio: ratioOf(durations), row };
  }
  return worst ? [worst.row] : [];
}

/** What the server and the scripts cost a lander, against the same page as static files. */
export const landers: Benchmark = {
  name: 'landers',
  run: () =>
    withDemo((ours) =>
      withStaticCopy(ours, (baseline) => withBrowser((browser) => measure(browser, { ours, baseline }))),
    ),
};
