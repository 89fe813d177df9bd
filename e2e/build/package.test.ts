import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { copyCheckout, npm } from '../fixtures/checkout';
import { temporaryFolder } from '../fixtures/server';
import { test } from '../fixtures/with-servers';

let copy: string;
let project: string;

test.beforeEach(async () => {
  // Packing builds anew, which must not touch the `dist` that other tests run on.
  [copy, project] = await Promise.all([copyCheckout(), temporaryFolder()]);
});
test.afterEach(async () => {
  for (const folder of [copy, project]) await rm(folder, { recursive: true, force: true });
});

test('the packed tarball, installed elsewhere, runs the demo', async ({ startServer, request }) => {
  test.slow();
  const tarball = (await npm(copy, ['pack', '--silent', '--pack-destination', project])).trim();
  await rm(copy, { recursive: true });
  await writeFile(join(project, 'package.json'), '{}');
  await npm(project, ['install', '--prefer-offline', '--no-audit', '--no-fund', `./${tarball}`]);

  const server = await startServer({ command: join(project, 'node_modules/.bin/kindling'), seeded: false });
  const get = (path: string) => request.get(new URL(path, server.origin).href, { failOnStatusCode: true });

  expect(await (await get('/')).text()).toMatch(/<h1[^>]*>It starts with a/);
  expect((await (await get('/api/openapi.json')).json()).paths).toHaveProperty(['/api/signup']);
  const { cdn_prefix } = await (await get('/api/settings.php')).json();
  const { results } = await (await get('/api/members')).json();
  const { main_image } = results.find((member: { main_image: unknown }) => member.main_image);
  expect((await get(cdn_prefix + main_image.filename)).headers()['content-type']).toMatch(/^image\//);
});
