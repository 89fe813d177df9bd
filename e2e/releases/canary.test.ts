import type { Page } from '@playwright/test';
import { signUp } from '../fixtures';
import { CANARY_MIN_FAILURES, expect, heading, idOn, test } from './fixtures';
import { PROBE, VARIANTS } from './variants';

test.afterEach(({ team }) => team.undo());

/** Takes new cookies until the visitor is among those who get the canary. */
async function joinCanary(page: Page, id: string) {
  await expect(async () => {
    await page.context().clearCookies();
    expect(await (await page.request.get('/probe')).text()).toContain(`/releases/${PROBE}/${id}/`);
  }).toPass({ intervals: [0] });
}

test('a broken canary is withdrawn, its publisher is told, and every member gets a page', async ({
  newBrowser,
  request,
  server,
  team,
  workshop,
  guard,
}) => {
  guard.expectErrors(/Probe broken slipped/);
  const live = await team.release('one');
  const token = await server.run(['token', 'create', '--packages', PROBE, '--email', 'probe@example.com']);
  const asTeam = { KINDLING_TOKEN: token.stdout.trimEnd().split('\n').at(-1) };
  const published = await server.run(['release', 'publish', await workshop.build(VARIANTS.broken)], asTeam);
  const id = String(published.stdout.trimEnd().split('\n').at(-1));
  expect(await server.run(['release', 'promote', PROBE, id, '--percent', '50'], asTeam)).toMatchObject({
    code: 0,
  });

  let page!: Page;
  for (let failures = 1; failures <= CANARY_MIN_FAILURES; failures++) {
    await page?.close();
    page = await newBrowser();
    await joinCanary(page, id);
    await signUp(page.request);
    await page.goto('/probe');
    await expect(heading(page, 'Probe one')).toBeVisible();
    expect(await idOn(page, PROBE)).toBe(id);
  }

  await expect.poll(() => team.status(PROBE)).toMatchObject({ live, canary: null });
  await page.reload();
  expect(await idOn(page, PROBE)).toBe(live);
  await expect(heading(page, 'Probe one')).toBeVisible();

  const reason = /It failed for 3 of 3 visitors.*Probe broken slipped/;
  expect(await team.run('history', PROBE)).toMatch(reason);
  await expect
    .poll(async () => (await request.get('/demo/mailbox.json?to=probe@example.com')).json())
    .toMatchObject([
      { subject: `The canary ${PROBE} ${id} was withdrawn`, text: expect.stringMatching(reason) },
    ]);
});

test('an uncaught error after mounting counts against the release that threw it', async ({
  page,
  team,
  guard,
}) => {
  guard.expectErrors(/^Uncaught Error: Probe two slipped/);
  await team.release('one');
  const id = await team.release('two');
  const reports: object[] = [];
  await page.route('**/api/release-reports', (route) => {
    reports.push(route.request().postDataJSON() as object);
    return route.continue();
  });
  await signUp(page.request);
  await page.goto('/probe');

  await page.getByRole('button', { name: 'Slip' }).click();

  const error = 'Error: Probe two slipped';
  await expect.poll(() => team.healthOf(PROBE, id)).toMatchObject({ share: 100, last_error: error });
  expect(reports).toContainEqual({ name: PROBE, id });
  expect(reports.filter((report) => 'error' in report)).toEqual([{ name: PROBE, id, error }]);
  await expect(heading(page, 'Probe two')).toBeVisible();
});
