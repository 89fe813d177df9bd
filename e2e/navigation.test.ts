import { expect, test } from './fixtures';

test('a new page starts at its top, with the focus in its content', async ({ page }) => {
  await page.goto('/members');
  await page.getByRole('contentinfo').getByRole('link', { name: 'Terms' }).click();

  await expect(page.getByRole('heading', { name: 'Terms of use' })).toBeVisible();
  await expect(page.getByRole('main')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(page).toHaveTitle(/Terms of use/);
});
