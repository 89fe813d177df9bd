import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures';

test('a language switches in place, is the only one downloaded, and is kept', async ({ page, member }) => {
  const downloaded = new Set<string>();
  page.on('request', (request) => downloaded.add(/\/lang\/(\w+)\.json/.exec(request.url())?.[1] ?? ''));
  await page.goto(`/members/${member.id}`);
  await expect(page.getByRole('link', { name: 'Edit my profile' })).toBeVisible();
  await page.evaluate(() => Object.assign(window, { isSamePage: true }));

  await page.getByRole('button', { name: 'Language' }).press('Enter');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Deutsch' }).press('Enter');
  await expect(page.getByRole('link', { name: 'Mein Profil bearbeiten' })).toBeVisible();
  await page.getByRole('link', { name: 'Nachrichten' }).click();
  await expect(page.getByRole('heading', { name: 'Noch keine Nachrichten' })).toBeVisible();

  expect(await page.evaluate(() => 'isSamePage' in window)).toBe(true);
  expect([...downloaded].filter(Boolean).sort()).toEqual(['de', 'en']);
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await expect(page.getByRole('heading', { name: 'Noch keine Nachrichten' })).toBeVisible();
});

/** Text that sticks out of the screen or out of a box that hides it. A row that scrolls sideways may. */
function cutOffIn(page: Page) {
  return page.evaluate(() => {
    const faults = document.documentElement.scrollWidth > innerWidth ? ['The page scrolls sideways.'] : [];
    for (const element of document.querySelectorAll('h1, h2, button, label, nav a, nav a *')) {
      const isShown = element.clientWidth > 1 && element.checkVisibility();
      const spills = element.scrollWidth > element.clientWidth + 1;
      if (isShown && spills) faults.push(`"${element.textContent}" is cut off.`);
    }
    return faults;
  });
}

test.describe('at 360 px', () => {
  test.use({ viewport: { width: 360, height: 740 } });

  for (const language of ['de', 'fi']) {
    test(`nothing is cut off in ${language}`, async ({ page, member }) => {
      await page.goto(`/lang-config?lang=${language}&next=/members`);
      const paths = [
        '/members',
        `/members/${member.id}`,
        '/likes',
        '/chats',
        '/premium',
        '/profile',
        '/pages/terms',
      ];
      for (const path of paths) {
        await page.goto(path);
        await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
        await page.evaluate(() => document.fonts.ready);
        expect.soft(await cutOffIn(page), path).toEqual([]);
      }
    });
  }
});
