import { readdirSync } from 'node:fs';
import { enterOffice, signUp, untilInteractive } from '../fixtures';
import { ROOT } from '../fixtures/program';
import { notFound } from './faults';
import { countDocuments, expect, heading, releasesOn, retryButton, tab, test } from './fixtures';

const remotes = readdirSync(ROOT).filter((name) => name.startsWith('mf-'));

for (const remote of remotes.filter((name) => !['mf-landers', 'mf-admin'].includes(name))) {
  test(`with ${remote} answering 404, the others work and its own page offers a retry`, async ({
    page,
    guard,
  }) => {
    guard.expectErrors(
      new RegExp(`status of 404.*/releases/${remote}/`),
      new RegExp(`^${remote} \\w+ failed\\.`),
    );
    await signUp(page.request);
    await page.route(`**/releases/${remote}/**`, notFound);
    const [name, title] = remote === 'mf-likes' ? ['Search', 'Find your spark'] : ['Likes', 'Likes'];
    await page.goto('/login');
    const { routes = [] } =
      (await releasesOn(page)).find((release) => release.name === remote)?.manifest ?? {};
    const route = routes.find(({ path, access }) => access !== 'visitors' && !path.includes('{'));

    await page.goto(String(route?.path));
    await expect(retryButton(page)).toBeVisible();

    const documents = countDocuments(page);
    await tab(page, name).click();
    await expect(heading(page, title)).toBeVisible();
    await page.goBack();
    await expect(retryButton(page)).toBeVisible();
    expect(documents()).toBe(0);
  });
}

test('with mf-landers answering 404, the home page stays and leads to sign-up', async ({ page, guard }) => {
  const failure = /^mf-landers \w+ failed\./;
  guard.expectErrors(/status of 404.*\/releases\/mf-landers\//, failure);
  await page.route('**/releases/mf-landers/**', notFound);
  const failed = page.waitForEvent('console', (message) => failure.test(message.text()));
  await page.goto('/');
  await failed;

  await expect(heading(page, 'It starts with a spark.')).toBeVisible();
  await page.getByRole('link', { name: 'Create a free account' }).first().click();
  await expect(page.getByLabel('Username')).toBeVisible();
});

test('with mf-admin answering 404, the back office keeps its menu and offers a retry', async ({
  page,
  guard,
}) => {
  guard.expectErrors(/status of 404.*\/releases\/mf-admin\//, /^mf-admin \w+ failed\./);
  await page.route('**/releases/mf-admin/**', notFound);
  await enterOffice(page.request, 'owner');
  await page.goto('/admin/audit');
  await expect(page.getByRole('link', { name: 'Audit log' })).toBeVisible();
  await expect(retryButton(page)).toBeVisible();

  await page.unrouteAll();
  await retryButton(page).click();
  await expect(heading(page, 'Audit log')).toBeVisible();
});

test('a parcel that does not load offers a retry in its modal', async ({ page, guard }) => {
  guard.expectErrors(/status of 404.*\/releases\/mf-account\//, /^mf-account \w+ failed\./);
  await page.route('**/releases/mf-account/**', notFound);
  await page.goto('/');
  await untilInteractive(page);
  await page.getByRole('link', { name: 'Create a free account' }).first().click();
  const retry = page.getByRole('dialog').getByRole('button', { name: 'Try again' });
  await expect(retry).toBeVisible();

  await page.unrouteAll();
  await retry.click();
  await expect(page.getByRole('dialog').getByLabel('Username')).toBeVisible();
});
