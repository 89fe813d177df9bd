import { TOTP } from 'otpauth';
import { enterOffice, expect, mailedLink, test } from './fixtures';

const PASSWORD = 'lantern on the quay';
const ONE_CODE_LATER = 30_000;

test('someone is invited, sets up their login, and logs in with a code', async ({ page, newBrowser }) => {
  const email = `iris-${crypto.randomUUID()}@staff.example`;
  await enterOffice(page.request, 'owner');
  await page.goto('/admin/staff');
  await page.getByRole('button', { name: 'Invite' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Iris');
  await dialog.getByLabel('E-mail address').fill(email);
  await dialog.getByLabel(/^Finance/).check();
  await dialog.getByRole('button', { name: 'Send invitation' }).click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect((await mailedLink(page.request, email)).href).toBe(link);

  const iris = await newBrowser();
  await iris.goto(link);
  const app = new TOTP({ secret: (await iris.getByRole('code').innerText()).replaceAll(' ', '') });
  await iris.getByLabel('Choose a password').fill(PASSWORD);
  await iris.getByLabel('Code', { exact: true }).fill(app.generate());
  await iris.getByRole('button', { name: 'Save and log in' }).click();
  await expect(iris.getByRole('img', { name: /^Net revenue in EUR/ })).toBeVisible();

  // The dashboard would go on asking without its cookie.
  await iris.goto('about:blank');
  await iris.context().clearCookies();
  await iris.goto('/admin/password');
  await iris.getByLabel('E-mail address').fill(email);
  await iris.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await iris.getByLabel('Code').fill(app.generate({ timestamp: Date.now() + ONE_CODE_LATER }));
  await iris.getByRole('button', { name: 'Log in' }).click();
  await expect(iris.getByRole('heading', { name: 'Your password' })).toBeVisible();
});
