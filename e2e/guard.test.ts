import type { Page } from '@playwright/test';
import { DESKTOP, expect, test } from './fixtures';
import { Guard } from './fixtures/guard';

test.describe('a guard', () => {
  let guard: Guard;
  let page: Page;

  test.beforeEach(async ({ browser }) => {
    guard = new Guard();
    page = await (await browser.newContext(DESKTOP)).newPage();
    await guard.watch(page.context());
    await page.goto('/demo');
  });
  test.afterEach(() => page.context().close());

  test('finds console errors and page errors, but for the expected ones', async () => {
    guard.expectErrors(/foreseen/);
    await page.evaluate(() => {
      console.error('foreseen');
      console.error('a surprise');
      reportError(new Error('thrown'));
    });

    await expect
      .poll(() => guard.faults())
      .toEqual([expect.stringContaining('a surprise'), 'Uncaught Error: thrown']);
  });

  test('finds a breach of the content security policy, even an expected one', async () => {
    guard.expectErrors(/./);
    await page.evaluate(() => document.body.setAttribute('style', 'margin: 1px'));

    await expect.poll(() => guard.faults()).toEqual([expect.stringContaining('CSP style-src-attr')]);
  });

  test('finds what axe objects to', async () => {
    await page.getByRole('main').evaluate((main) => main.append(document.createElement('button')));

    expect(await guard.faults()).toContainEqual(expect.stringContaining('axe button-name'));
  });
});

test.fail(
  'a test that asks for no guard still fails on an error in a further browser',
  async ({ newBrowser }) => {
    const page = await newBrowser();
    await page.evaluate(() => console.error('a surprise'));
  },
);
