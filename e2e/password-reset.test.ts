import { expect, join, mailedLink, test } from './fixtures';

test('a forgotten password is reset by mail, which logs the other browser out', async ({
  page,
  newBrowser,
}) => {
  const other = await newBrowser();
  const { email } = await join(other.request);

  await page.goto('/reset-password');
  await page.getByLabel('E-mail').fill(email);
  await page.getByRole('button', { name: 'Send the link' }).click();
  await expect(page.getByRole('heading', { name: 'Check your inbox' })).toBeVisible();

  await expect.poll(async () => (await mailedLink(page.request, email)).pathname).toBe('/reset-password/do');
  await page.goto((await mailedLink(page.request, email)).href);
  await page.getByLabel('New password', { exact: true }).fill('amber lantern 77');
  await page.getByLabel('Repeat the new password').fill('amber lantern 77');
  await page.getByRole('button', { name: 'Save and log in' }).click();
  await expect(page).toHaveURL(/\/members/);
  await expect(page.getByRole('heading', { name: 'Find your spark' })).toBeVisible();

  await page.getByRole('button', { name: 'Account' }).click();
  await page.getByRole('banner').getByRole('link', { name: 'Settings' }).click();
  const devices = page.getByRole('region', { name: 'Your devices' }).getByRole('listitem');
  await expect(devices).toHaveText([/This device/]);
  expect((await other.request.get('/api/user.php')).status()).toBe(403);
});
