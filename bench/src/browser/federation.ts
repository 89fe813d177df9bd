import { bytesOf, scriptsOf } from '@kindling/e2e/build/weights';
import type { Browser, Cookie, Page } from '@playwright/test';
import { progress, type Benchmark, type Row } from '../benchmark';
import { comparison, inTurns, type Pair } from './compare';
import { withDemo } from './demo';
import { withOneApp } from './one-app';
import { logIn, withBrowser, withPhone } from './phone';
import { CHATS, load, SEARCH, switchTo } from './screens';
import { weighRoutes } from './weight';

const ROUNDS = 9;
const MAX_LOAD_RATIO = 1.15;
const MAX_SWITCH_RATIO = 1.1;

interface Site {
  baseURL: string;
  cookies: Cookie[];
}

interface Visit {
  coldLoad: number;
  firstSwitch: number;
}

/** Until the shell has prefetched the other remotes. */
async function idle(page: Page): Promise<void> {
  await page.waitForFunction(
    () => {
      const links = [...document.querySelectorAll<HTMLLinkElement>('link[rel=prefetch]')];
      return links.length > 0 && links.every(({ href }) => performance.getEntriesByName(href).length > 0);
    },
    undefined,
    { polling: 100 },
  );
}

async function visit(page: Page): Promise<Visit> {
  const coldLoad = await load(page, SEARCH);
  await idle(page);
  return { coldLoad, firstSwitch: await switchTo(page, CHATS) };
}

async function measure(browser: Browser, sites: Pair<Site>): Promise<Row[]> {
  // This also warms both servers.
  const oneApp = await withPhone(browser, sites.baseline, (page) => scriptsOf(page, SEARCH.path));
  const weights = await withPhone(browser, sites.ours, (page) => weighRoutes(page, bytesOf(oneApp)));

  progress(`Loading ${SEARCH.path} and switching to ${CHATS.path}, ${ROUNDS} times on each side`);
  const { ours, baseline } = await inTurns(ROUNDS, sites, (site) =>
    withPhone(browser, { ...site, slow: true }, visit),
  );
  const durations = (part: keyof Visit): Pair<number[]> => ({
    ours: ours.map((one) => one[part]),
    baseline: baseline.map((one) => one[part]),
  });
  return [
    comparison('Cold load of `/members` to visible cards', durations('coldLoad'), MAX_LOAD_RATIO),
    ...weights,
    comparison('First switch to another remote', durations('firstSwitch'), MAX_SWITCH_RATIO),
  ];
}

async function siteAt(origin: string): Promise<Site> {
  return { baseURL: origin, cookies: await logIn(origin) };
}

/** What module federation costs, against the same source built as one app. */
export const federation: Benchmark = {
  name: 'federation',
  run: () =>
    withOneApp((oneApp) =>
      withDemo(async (origin) => {
        const sites = { ours: await siteAt(origin), baseline: await siteAt(oneApp) };
        return withBrowser((browser) => measure(browser, sites));
      }),
    ),
};
