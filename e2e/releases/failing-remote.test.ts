import type { Page } from '@playwright/test';
import { signUp } from '../fixtures';
import { FAULTS, notFound } from './faults';
import { countDocuments, expect, heading, retryButton, tab, test } from './fixtures';

const CHUNK_RELOAD_GUARD_MS = 60_000;

test.beforeEach(async ({ page, guard }) => {
  guard.expectErrors(/^mf-probe \w+ failed\./);
  await signUp(page.request);
});

/** A script that hangs would keep the page's load from ending. */
const open = (page: Page) => page.goto('/probe', { waitUntil: 'domcontentloaded' });

test.describe('with a previous release', () => {
  let id: string;
  test.beforeAll(async ({ team }) => {
    await team.release('one');
    id = await team.release('two');
  });
  test.afterAll(({ team }) => team.undo());

  for (const fault of FAULTS) {
    test(`${fault.name} brings that one in`, async ({ page, guard }) => {
      guard.expectErrors(...fault.errors);
      await fault.apply(page, { edition: 'two', id });
      const documents = countDocuments(page);
      await open(page);
      await fault.wait?.(page);

      await expect(heading(page, 'Probe one')).toBeVisible();
      await expect(page.getByText('Worded for one')).toBeVisible();
      await page.getByRole('link', { name: 'Open the lazy page' }).click();
      await expect(heading(page, 'Lazy one')).toBeVisible();
      expect(documents()).toBe(1);
    });
  }

  test('a lazy chunk that fails again after the reload brings that one in', async ({ page, guard }) => {
    guard.expectErrors(/status of 404.*lazy\.js/, /ChunkLoadError/);
    await page.route(`**/${id}/lazy.js`, notFound);
    await open(page);
    await page.getByRole('link', { name: 'Open the lazy page' }).click();

    await expect(heading(page, 'Lazy one')).toBeVisible();
  });
});

test.describe('without a previous release', () => {
  let id: string;
  test.beforeAll(async ({ team }) => {
    id = await team.release('one');
  });
  test.afterAll(({ team }) => team.undo());

  for (const fault of FAULTS) {
    test(`${fault.name} leaves the rest working, and a retry needs no reload`, async ({ page, guard }) => {
      guard.expectErrors(...fault.errors);
      const mend = await fault.apply(page, { edition: 'one', id });
      const documents = countDocuments(page);
      await open(page);
      await fault.wait?.(page);
      await expect(retryButton(page)).toBeVisible();

      await tab(page, 'Likes').click();
      await expect(heading(page, 'Likes')).toBeVisible();
      await tab(page, 'Probe').click();
      await mend();
      await retryButton(page).click();

      await expect(heading(page, 'Probe one')).toBeVisible();
      expect(documents()).toBe(1);
    });
  }

  test('navigation works while a remote hangs', async ({ page }) => {
    await page.route(`**/releases/mf-probe/**`, () => undefined);
    await open(page);
    await tab(page, 'Likes').click();
    await expect(heading(page, 'Likes')).toBeVisible();
  });

  test('a failed lazy chunk reloads the page, at most once a minute', async ({ page, guard }) => {
    guard.expectErrors(/status of 404.*lazy\.js/, /ChunkLoadError/);
    await page.route('**/lazy.js', notFound);
    await page.clock.setFixedTime(Date.now());
    await open(page);
    const reloads = countDocuments(page);
    const start = await page.evaluate(() => Date.now());

    await page.getByRole('link', { name: 'Open the lazy page' }).click();
    await expect(retryButton(page)).toBeVisible();
    expect(reloads()).toBe(1);

    await page.clock.setFixedTime(start + CHUNK_RELOAD_GUARD_MS - 1);
    const askedAgain = page.waitForResponse('**/lazy.js');
    await retryButton(page).click();
    await askedAgain;
    await expect(retryButton(page)).toBeVisible();
    expect(reloads()).toBe(1);

    await page.clock.setFixedTime(start + CHUNK_RELOAD_GUARD_MS);
    const reloaded = page.waitForEvent('load');
    await retryButton(page).click();
    await reloaded;
    await expect(retryButton(page)).toBeVisible();
    expect(reloads()).toBe(2);
  });
});
