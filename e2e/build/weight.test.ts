import { expect } from '@playwright/test';
import { test } from '../fixtures/with-servers';
import { bytesOf, memberPaths, ROUTE_BUDGET_BYTES, scriptsOf, SEARCH_BUDGET_BYTES } from './weights';

test.use({
  baseURL: ({ server }, use) => use(server.origin),
  // Videos and drifting artwork would only cost time.
  contextOptions: { reducedMotion: 'reduce' },
});

test('/members takes at most 220 kB of JavaScript with Brotli, and no route adds over 35 kB', async ({
  page,
}) => {
  test.slow();
  const login = { email: 'daan@demo.example', password: 'strike-a-match' };
  await expect(await page.request.post('/api/user.php', { data: login })).toBeOK();

  const search = await scriptsOf(page, '/members');
  expect([...search.keys()].map((address) => address.split('/')[4])).toEqual(
    expect.arrayContaining(['shell', 'mf-members']),
  );
  expect(await page.content(), 'a word of the back office').not.toMatch(/mf-admin|\/admin/);
  expect.soft(bytesOf(search), '/members').toBeLessThanOrEqual(SEARCH_BUDGET_BYTES);

  const paths = await memberPaths(page);
  expect(paths).toEqual(expect.arrayContaining(['/chats', '/likes', '/settings', '/credits']));
  for (const path of paths) {
    expect.soft(bytesOf(await scriptsOf(page, path), search), path).toBeLessThanOrEqual(ROUTE_BUDGET_BYTES);
  }
});
