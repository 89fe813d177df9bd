import { enterOffice, expect, join, LOGIN_ENDED, mailedLink, test } from './fixtures';

test('a report leads to a ban, its mail and its appeal', async ({ page, member, newBrowser, guard }) => {
  guard.expectErrors(LOGIN_ENDED);
  const [banned, desk] = [await newBrowser(), await newBrowser()];
  const { id, name, email, password } = await join(banned.request);
  await banned.request.post(`/api/members/${member.id}/messages`, { data: { text: 'Lend me 50 euros?' } });
  await banned.goto('/chats');

  await page.goto(`/members/${id}`);
  await page.getByRole('button', { name: 'Report or block' }).click();
  await page.getByRole('button', { name: `Report ${name}` }).click();
  await page.getByLabel('Scam, spam or a false identity').check();
  await page.getByRole('button', { name: 'Send report' }).click();
  await expect(page.getByText('Thank you for telling us')).toBeVisible();

  await enterOffice(desk.request, 'moderator');
  await desk.goto('/admin/moderation');
  const queued = desk.getByRole('list', { name: 'Queue' }).getByRole('button', { name });
  await queued.click();
  await expect(desk.getByRole('region', { name: 'Evidence' })).toContainText('Lend me 50 euros?');
  await desk.keyboard.press('b');
  await desk.getByLabel('Explanation').fill('You asked for money.');
  await desk.getByRole('dialog').getByRole('button', { name: 'Ban' }).click();
  await expect(queued).toBeHidden();

  await expect(banned).toHaveURL(/\/login/);
  const logIn = (): ReturnType<typeof banned.request.post> =>
    banned.request.post('/api/user.php', { data: { email, password } });
  expect(await (await logIn()).json()).toMatchObject({ error: 'banned' });

  await expect.poll(async () => (await mailedLink(page.request, email)).pathname).toBe('/appeal');
  await banned.goto((await mailedLink(page.request, email)).href);
  await expect(banned.getByText('You asked for money.')).toBeVisible();
  const download = banned.waitForEvent('download');
  await banned.getByRole('button', { name: /Download/ }).click();
  expect((await download).suggestedFilename()).toMatch(/\.zip$/);
  await banned.getByLabel('Your appeal').fill('It was a bad joke.');
  await banned.getByRole('button', { name: 'Send appeal' }).click();
  await expect(banned.getByText('We have your appeal')).toBeVisible();

  await desk.reload();
  await queued.click();
  await expect(desk.getByText('It was a bad joke.')).toBeVisible();
  await desk.keyboard.press('g');
  await desk.getByRole('dialog').getByRole('button', { name: 'Grant the appeal' }).click();
  await expect(queued).toBeHidden();
  await expect(await logIn()).toBeOK();
});
