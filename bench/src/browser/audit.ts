import { freePorts } from '@kindling/tooling/programs';
import { chromium, type Cookie } from '@playwright/test';
import lighthouse, { type Result } from 'lighthouse';
import { pageFunctions } from 'lighthouse/core/lib/page-functions.js';
import { median } from '../figures';
import { launchOptions } from './phone';

const CALIBRATION_RUNS = 5;

export interface Auditor {
  benchmarkIndex: number;
  slowdown: number;
  audit(address: string, cookies: Cookie[], categories: string[]): Promise<Result>;
}

/** The curve of Lighthouse's CPU slowdown calculator, on which its default of 4 belongs to an index of 1533. */
function slowdownFor(benchmarkIndex: number): number {
  if (benchmarkIndex >= 1300) return 3 + (benchmarkIndex - 1300) / 233;
  if (benchmarkIndex >= 800) return 2 + (benchmarkIndex - 800) / 500;
  return 1 + Math.max(0, benchmarkIndex - 150) / 650;
}

/** Lighthouse with its mobile settings, calibrated to this machine. Only its command line reports errors to Google. */
export async function withAuditor<T>(work: (auditor: Auditor) => Promise<T>): Promise<T> {
  const [port = 0] = await freePorts(1);
  // Lighthouse opens its tabs in the browser's default context, which only a persistent one can give cookies.
  const context = await chromium.launchPersistentContext('', {
    ...launchOptions(`--remote-debugging-port=${port}`),
    viewport: null,
    locale: 'en-GB',
  });
  try {
    const page = await context.newPage();
    const indexes: number[] = [];
    while (indexes.length < CALIBRATION_RUNS)
      indexes.push(await page.evaluate(pageFunctions.computeBenchmarkIndex));
    await page.close();
    const benchmarkIndex = median(indexes);
    const slowdown = Math.round(slowdownFor(benchmarkIndex) * 10) / 10;

    const audit: Auditor['audit'] = async (address, cookies, onlyCategories) => {
      await context.clearCookies();
      await context.addCookies(cookies);
      const result = await lighthouse(address, {
        port,
        onlyCategories,
        throttling: { cpuSlowdownMultiplier: slowdown },
        disableFullPageScreenshot: true,
        // It loads the page twice more, and counts for no score.
        skipAudits: ['bf-cache'],
      });
      if (!result || result.lhr.runtimeError) {
        throw new Error(`Lighthouse could not audit ${address}: ${result?.lhr.runtimeError?.message ?? ''}`);
      }
      if (result.lhr.finalDisplayedUrl !== address) throw new Error(`${address} led to another page.`);
      return result.lhr;
    };
    return await work({ benchmarkIndex, slowdown, audit });
  } finally {
    await context.close();
  }
}
