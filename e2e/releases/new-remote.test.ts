import { readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { signUp } from '../fixtures';
import { copyCheckout, npm } from '../fixtures/checkout';
import { KINDLING, Program } from '../fixtures/program';
import { expect, filesOn, heading, tab, test } from './fixtures';

const NAME = 'mf-live-events';

let checkout: string;

test.beforeAll(async () => {
  checkout = await copyCheckout();
});
test.afterAll(() => rm(checkout, { recursive: true, force: true }));
test.afterEach(({ team }) => team.undo());

function create(name: string, cwd = checkout) {
  // The copy borrows its dependencies, so npm must leave them alone.
  const env = { PATH: process.env.PATH, npm_config_package_lock_only: 'true', npm_config_offline: 'true' };
  return new Program(process.execPath, [KINDLING, 'remote', 'create', name], { cwd, env }).ended;
}

test('a bad or taken name, or no checkout, is refused in one line and changes nothing', async () => {
  const before = await readdir(checkout);
  const refusals = [
    [create('events'), /such as mf-events/],
    [create('mf-../events'), /such as mf-events/],
    [create('mf-chat'), /mf-chat exists/],
    [create('mf-credits'), /\/credits belongs to mf-payments/],
    [create('mf-api'), /\/api belongs to the server/],
    [create('mf-events', tmpdir()), /inside a checkout/],
  ] as const;

  for (const [outcome, cause] of refusals) {
    const { code, stderr } = await outcome;
    expect([code, ...stderr.trimEnd().split('\n')]).toEqual([1, expect.stringMatching(cause)]);
  }
  expect(await readdir(checkout)).toEqual(before);
});

test('a created remote passes its checks, and appears once it is promoted with no other change', async ({
  page,
  team,
}) => {
  test.slow();
  const created = await create(NAME, join(checkout, 'shell/src'));
  expect(created).toMatchObject({ code: 0, stdout: expect.stringContaining(`npm test -w ${NAME}`) });
  expect(await readFile(join(checkout, 'package-lock.json'), 'utf8')).toContain(`@kindling/${NAME}`);
  await npm(checkout, ['test', '--workspace', NAME]);
  const { id } = await team.publishFolder(join(checkout, NAME));

  await signUp(page.request);
  await page.goto('/likes');
  await expect(tab(page, 'Likes')).toBeVisible();
  await expect(tab(page, 'Live events')).toBeHidden();
  const others = await filesOn(page, NAME);

  await team.promote(NAME, id);
  await page.reload();
  await tab(page, 'Live events').click();

  await expect(page).toHaveURL('/live-events');
  await expect(heading(page, 'Live events')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Like / }).first()).toBeVisible();
  expect(await filesOn(page, NAME)).toEqual(others);
});
