import type { Request } from '@playwright/test';
import { expect, join, test } from '../fixtures';

const BUDGET_BYTES = 220_000;

test('a cold load of /members takes at most 220 kB of JavaScript with Brotli', async ({ page }, info) => {
  await join(page.request);
  const scripts: Request[] = [];
  page.on('request', (request) => {
    // An idle prefetch has another type.
    if (request.resourceType() === 'script') scripts.push(request);
  });

  await page.goto('/members');
  await expect(
    page
      .getByRole('main')
      .getByRole('button', { name: /^Like / })
      .first(),
  ).toBeVisible();

  expect(scripts.map((script) => script.url().split('/')[4])).toEqual(
    expect.arrayContaining(['shell', 'mf-members']),
  );
  expect(await page.content(), 'a word of the back office').not.toMatch(/mf-admin|\/admin/);
  let bytes = 0;
  for (const script of scripts) {
    expect((await script.response())?.headers()['content-encoding'], script.url()).toBe('br');
    bytes += (await script.sizes()).responseBodySize;
  }
  info.annotations.push({ type: 'weight', description: `${bytes} bytes in ${scripts.length} scripts` });
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
});
