import { DESKTOP, enterOffice, expect, expectAccessible, mailedLink, test } from './fixtures';
import { skipSteps } from './fixtures/sign-up';

test.use({ ...DESKTOP, ownServer: {} });

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10"><rect width="40" height="10" rx="5"/></svg>';

test('an owner makes a site, and its first member joins', async ({ page, newBrowser, server }) => {
  const origin = `http://ember.localhost:${server.port}`;
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const openTab = (name: string) =>
    page.getByRole('navigation', { name: 'Set-up' }).getByRole('link', { name }).click();

  await enterOffice(page.request, 'owner');
  await page.goto('/admin/sites');
  await press('New site');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Ember');
  await dialog.getByLabel('Domain').fill('ember.localhost');
  await dialog.getByLabel('Countries').selectOption('Ireland');
  await press('Create the site');
  await expect(page.getByRole('link', { name: 'Fix: Company' })).toBeVisible();
  await expectAccessible(page);

  await openTab('Rules');
  const rules = page.getByRole('region', { name: 'Getting in' });
  await rules.getByLabel('Who may sign up').selectOption('invite_only');
  await rules.getByRole('button', { name: 'Save' }).click();
  await expect(rules.getByText('Saved, and live.')).toBeVisible();

  await openTab('Look');
  await page
    .getByLabel('Logo file')
    .setInputFiles({ name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(LOGO) });
  await expect(page.getByRole('img', { name: 'Logo', exact: true })).toBeVisible();

  await openTab('Invites');
  await press('New code');
  await press('Create');
  const invite = await page.getByRole('link', { name: `${origin}/signup?invite=` }).innerText();

  const member = await newBrowser(DESKTOP);
  await member.goto(`${invite}&gender=female&looking_for=male`);
  await member.getByLabel('Username').fill('Niamh');
  await member.getByLabel('E-mail').fill('niamh@example.com');
  await member.getByLabel('Day', { exact: true }).fill('11 May 1985');
  await member.getByLabel('Password', { exact: true }).fill('a kettle on the boil');
  await member.getByRole('button', { name: 'Create account' }).click();
  await skipSteps(member);
  const activation = await mailedLink(page.request, 'niamh@example.com');
  expect(activation.origin).toBe(origin);

  await member.goto(`${origin}/credits`);
  await expect(member.getByText('€44.99').first()).toBeVisible();
  await expect(member.getByRole('banner').getByRole('img', { name: 'Ember' })).toBeVisible();

  await page.goto('/admin/sites');
  await expect(
    page.getByRole('row', { name: /Ember/ }).getByRole('cell', { name: '1', exact: true }),
  ).toBeVisible();

  const taken = await page.request.post('/api/admin/sites/1/pages', {
    data: { slug: 'credits', texts: { en: '# Mine' } },
  });
  expect((await taken.json()).fields.slug).toContain('would hide yours');
});
