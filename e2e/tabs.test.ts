import { expect, join, LOGIN_ENDED, test } from './fixtures';

test('eight tabs share one stream, and agree on counts, login and logout', async ({
  page,
  context,
  member,
  newBrowser,
  guard,
}) => {
  test.slow();
  guard.expectErrors(LOGIN_ENDED);
  const tabs = [page];
  await page.goto('/likes');
  while (tabs.length < 8) {
    const tab = await context.newPage();
    tabs.push(tab);
    await tab.goto('/likes');
    await expect(tab.getByRole('heading', { name: 'No likes yet' })).toBeVisible();
  }
  expect(await page.evaluate(async () => (await navigator.locks.query()).held?.length)).toBe(1);

  const other = await newBrowser();
  await join(other.request);
  await other.request.put(`/api/likes/${member.id}`);
  for (const tab of tabs) await expect(tab).toHaveTitle(/^\(1\) /);

  // The last tab leads; when it closes, another takes over.
  for (const tab of tabs.splice(2)) await tab.close();
  await other.request.post(`/api/members/${member.id}/messages`, { data: { text: 'Hello' } });
  for (const tab of tabs) await expect(tab).toHaveTitle(/^\(2\) /);

  const [first, second] = tabs;
  await first.getByRole('button', { name: 'Account' }).click();
  await first.getByRole('button', { name: 'Logout' }).click();
  await expect(first).toHaveURL('/');
  await expect(second).toHaveURL('/login?next=%2Flikes');

  await second.getByLabel('E-mail').fill(member.email);
  await second.getByLabel('Password', { exact: true }).fill(member.password);
  await second.keyboard.press('Enter');
  await expect(second).toHaveURL('/likes');
  await expect(first).toHaveURL('/members');
  await expect(first).toHaveTitle(/^\(2\) /);
});
