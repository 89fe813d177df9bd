import type { Page } from '@playwright/test';
import { expectAccessible, signUp } from '../fixtures';
import { altered, INTEGRITY, notFound } from './faults';
import { countDocuments, DEADLINE_MS, expect, heading, idOn, test } from './fixtures';

const retryLink = (page: Page) => page.getByRole('link', { name: 'Try again' });

test.beforeEach(async ({ page, guard }) => {
  guard.expectErrors(/status of 404.*\/releases\/shell\//, /^The shell failed\./);
  await signUp(page.request);
});

async function expectRetryToWork(page: Page, shell: string | undefined) {
  await expect(retryLink(page)).toBeVisible();
  await expectAccessible(page);
  await page.unrouteAll();
  await retryLink(page).click();
  await expect(heading(page, 'Likes')).toBeVisible();
  expect(await idOn(page, 'shell')).toBe(shell);
}

test('a shell that fails and has no previous release offers a retry', async ({ page }) => {
  await page.route('**/shell.js', notFound);
  const documents = countDocuments(page);
  await page.goto('/likes');

  await expectRetryToWork(page, await idOn(page, 'shell'));
  expect(documents()).toBe(2);
});

test.describe('with a previous shell', () => {
  let previous: string | null | undefined;
  let live: string;
  test.beforeAll(async ({ team }) => {
    previous = (await team.status('shell'))?.live;
    live = await team.release('shellWithExport');
  });
  test.afterAll(({ team }) => team.undo());

  async function expectPrevious(page: Page) {
    await expect(heading(page, 'Likes')).toBeVisible();
    expect(await idOn(page, 'shell')).toBe(previous);
  }

  test('an altered script brings that one in, and is reported', async ({ page, team, guard }) => {
    guard.expectErrors(INTEGRITY);
    await page.route(`**/${live}/shell.js`, altered);
    await page.goto('/likes', { waitUntil: 'commit' });

    await expectPrevious(page);
    await expect
      .poll(() => team.healthOf('shell', live))
      .toMatchObject({ last_error: 'Its script did not load.' });
  });

  test('a failure while it starts brings that one in', async ({ page }) => {
    await page.route(`**/${live}/lang/*`, notFound);
    await page.goto('/likes', { waitUntil: 'commit' });

    await expectPrevious(page);
  });

  test('a script that hangs brings that one in', async ({ page }) => {
    await page.clock.install();
    await page.route(`**/${live}/shell.js`, () => undefined);
    await page.goto('/likes', { waitUntil: 'commit' });
    await expect(page.locator('#boot')).toBeAttached();
    await page.clock.fastForward(3 * DEADLINE_MS);

    await expectPrevious(page);
  });

  test('if both fail there is no reload loop, and the retry starts with the live one', async ({ page }) => {
    await page.route('**/shell.js', notFound);
    const documents = countDocuments(page);
    await page.goto('/likes', { waitUntil: 'commit' });

    await expectRetryToWork(page, live);
    expect(documents()).toBe(3);
  });
});
