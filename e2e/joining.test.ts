import { randomUUID } from 'node:crypto';
import { expect, test, untilInteractive } from './fixtures';
import { skipSteps } from './fixtures/sign-up';

// Far from UTC, where a date that is taken for a moment falls on the day before.
test.use({ timezoneId: 'Pacific/Pago_Pago' });

test('a sign-up outlives reloads, and its message to a fictional profile waits in the chat', async ({
  page,
}) => {
  const unique = randomUUID().slice(0, 8);
  const { results } = await (await page.request.get('/api/members')).json();
  const { id } = results.find((profile: { fictional: boolean }) => profile.fictional);
  await page.goto(`/signup?to=${id}&message=Hello+there&gender=female&looking_for=male`);
  await page.getByLabel('Username').fill(`Ida ${unique}`);

  await page.goto('/');
  await untilInteractive(page);
  await page.getByRole('link', { name: 'Create a free account' }).first().click();
  const modal = page.getByRole('dialog');
  await modal.getByLabel('E-mail').fill(`ida-${unique}@example.com`);
  await modal.getByLabel('Day', { exact: true }).fill('11 May 1975');
  await modal.getByLabel('Day', { exact: true }).blur();
  await page.reload();
  await expect(modal.getByLabel('Username')).toHaveValue(/^Ida/);
  await modal.getByLabel('Password', { exact: true }).fill('a kettle on the boil');
  const sent = page.waitForRequest('**/api/signup');
  await modal.getByRole('button', { name: 'Create account' }).click();
  expect((await sent).postDataJSON()).toMatchObject({ date_of_birth: '1975-05-11' });

  await expect(modal.getByText(/^Step 2/)).toBeVisible();
  await page.reload();
  await skipSteps(page);
  await modal.getByRole('link', { name: 'Open the chat' }).click();
  await expect(page.getByRole('textbox', { name: /^Message to/ })).toHaveValue('Hello there');
});
