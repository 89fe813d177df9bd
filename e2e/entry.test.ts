import { expect, PHONE, test, untilInteractive } from './fixtures';

test.use({ ...PHONE, firstVisit: true });

test('Leave leaves the site, Enter is remembered, and only its button closes the sign-up', async ({
  page,
}) => {
  const warning = page.getByRole('dialog', { name: 'For adults only' });
  await page.goto('/');
  await warning.getByRole('button', { name: 'Leave' }).click();
  await expect(page).toHaveURL('about:blank');

  await page.goto('/');
  await warning.getByRole('button', { name: 'Enter' }).click();
  await page.reload();
  await untilInteractive(page);
  await page.getByRole('link', { name: 'Create a free account' }).first().click();

  const signUp = page.getByRole('dialog');
  await signUp.getByLabel('Username').fill('Wren');
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Escape');
  await page.mouse.click(5, 5);
  await expect(signUp.getByLabel('Username')).toHaveValue('Wren');
  await signUp.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
