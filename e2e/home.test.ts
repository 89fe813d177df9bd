import { expect, test } from './fixtures';

test.use({ javaScriptEnabled: false });

test('with scripts off, the home page can be read and links to sign-up', async ({ page }) => {
  await page.goto('/');

  await expect(page.getByRole('heading', { level: 1, name: 'It starts with a spark.' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Create a free account' })).toHaveAttribute('href', '/signup');
  await expect(page.getByRole('contentinfo')).toBeVisible();
});
