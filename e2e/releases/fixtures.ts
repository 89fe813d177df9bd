import { createHash } from 'node:crypto';
import type { Boot } from '@kindling/shared/manifest';
import { expect, type Locator, type Page } from '@playwright/test';
import { test as base } from '../fixtures';
import { Team } from './team';
import { Workshop } from './workshop';

export { expect };

/** Longer than any load on a busy machine, and than a jump to the next poll. A test of a hang moves the clock. */
export const DEADLINE_MS = 120_000;
export const CANARY_MIN_FAILURES = 3;

interface WorkerFixtures {
  workshop: Workshop;
  /** Releases on the server that these tests share. A test that promotes ends with `team.undo()`. */
  team: Team;
}

export const test = base.extend<object, WorkerFixtures>({
  sharedServer: [
    { env: { REMOTE_DEADLINE_MS: String(DEADLINE_MS), CANARY_MIN_FAILURES: String(CANARY_MIN_FAILURES) } },
    { scope: 'worker' },
  ],

  workshop: [
    async ({}, use) => {
      const workshop = new Workshop();
      await use(workshop);
      await workshop.dispose();
    },
    { scope: 'worker' },
  ],

  team: [
    async ({ startSharedServer, workshop }, use) => use(new Team(await startSharedServer(), workshop)),
    { scope: 'worker', timeout: 180_000 },
  ],
});

export function heading(page: Page, name: string | RegExp): Locator {
  return page.getByRole('heading', { level: 1, name });
}

export function tab(page: Page, name: string): Locator {
  return page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name });
}

export function retryButton(page: Page): Locator {
  return page.getByRole('main').getByRole('button', { name: 'Try again' });
}

/** What the server gave this page. */
export async function releasesOn(page: Page): Promise<Boot['releases']> {
  return (JSON.parse(String(await page.locator('#boot').textContent())) as Boot).releases;
}

export async function idOn(page: Page, name: string): Promise<string | undefined> {
  return (await releasesOn(page)).find((release) => release.name === name)?.id;
}

/** Gives the function that tells how many documents the page has asked for since now. */
export function countDocuments(page: Page): () => number {
  let count = 0;
  page.on('request', (request) => (count += Number(request.isNavigationRequest())));
  return () => count;
}

/** The address and the content of each script and catalogue that the page's packages start with, but for one's. */
export async function filesOn(page: Page, except: string): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const { name, base, entry, preload } of await releasesOn(page)) {
    if (name === except) continue;
    for (const path of [entry, ...preload, 'lang/en.json']) {
      const answer = await page.request.get(base + path, { failOnStatusCode: true });
      files[base + path] = createHash('sha256')
        .update(await answer.body())
        .digest('hex');
    }
  }
  return files;
}
