import { createServer, get } from 'node:http';
import { join } from 'node:path';
import { signUp, untilInteractive } from '../fixtures';
import { listen } from '../fixtures/ports';
import { expect, filesOn, heading, idOn, test } from './fixtures';
import { PROBE } from './variants';

test.afterEach(({ team }) => team.undo());

test('a change to mf-payments is previewed, goes live and is rolled back, and no other file changes', async ({
  page,
  newBrowser,
  team,
  workshop,
}) => {
  test.slow();
  const [OLD, NEW] = ['Choose your credits', 'Pick a bundle'];
  await signUp(page.request);
  await page.goto('/credits');
  await expect(heading(page, OLD)).toBeVisible();
  const others = await filesOn(page, 'mf-payments');

  const { id, preview } = await workshop.edited(
    { name: 'mf-payments', edits: [['mf-payments/lang/en.json', OLD, NEW]] },
    (folder) => team.publishFolder(folder),
  );

  await test.step('only the holder of the link sees it, under a marker with a way out', async () => {
    const holder = await newBrowser();
    await signUp(holder.request);
    await holder.goto(preview);
    await expect(heading(holder, NEW)).toBeVisible();
    const marker = holder.getByRole('complementary', { name: 'Preview' });
    await expect(marker).toContainText(`mf-payments ${id}`);

    await page.reload();
    await expect(heading(page, OLD)).toBeVisible();

    await marker.getByRole('link', { name: 'Leave the preview' }).click();
    await expect(marker).toBeHidden();
    await holder.goto('/credits');
    await expect(heading(holder, OLD)).toBeVisible();
    await expect(marker).toBeHidden();
  });

  await team.promote('mf-payments', id);
  await page.reload();
  await expect(heading(page, NEW)).toBeVisible();
  expect(await filesOn(page, 'mf-payments')).toEqual(others);

  await team.rollBack('mf-payments');
  await page.reload();
  await expect(heading(page, OLD)).toBeVisible();
  expect(await filesOn(page, 'mf-payments')).toEqual(others);
});

test('the same source in another checkout gives the same release', async ({ team, workshop }) => {
  const { id, output } = await team.publishFolder(join(await workshop.checkout(), 'mf-landers'));

  expect(output).toContain('Already published');
  expect(id).toBe((await team.status('mf-landers'))?.live);
});

test('with a warm cache and the service worker, the next load runs what is live', async ({ page, team }) => {
  await signUp(page.request);
  await team.release('one');
  await page.goto('/probe');
  await expect(heading(page, 'Probe one')).toBeVisible();
  await page.evaluate(async () => {
    if (await navigator.serviceWorker.getRegistration()) await navigator.serviceWorker.ready;
  });
  await page.goto('/probe');
  await expect(heading(page, 'Probe one')).toBeVisible();

  await team.release('two');
  await page.goto('/probe');
  await expect(heading(page, 'Probe two')).toBeVisible();

  await team.rollBack(PROBE);
  await page.goto('/probe');
  await expect(heading(page, 'Probe one')).toBeVisible();
});

test('a tab that stays open over two promotions and a pruning can open a lazy route', async ({
  page,
  team,
}) => {
  await signUp(page.request);
  await team.release('one');
  await page.goto('/probe');
  await expect(heading(page, 'Probe one')).toBeVisible();

  await team.release('broken');
  await team.release('two');
  await team.run('prune');

  await page.getByRole('link', { name: 'Open the lazy page' }).click();
  await expect(heading(page, 'Lazy one')).toBeVisible();
});

test('with RELEASE_CDN_URL, every file of a release comes through that address', async ({
  page,
  startServer,
}) => {
  let origin = '';
  const pulled: string[] = [];
  const cdn = createServer((request, response) => {
    pulled.push(String(request.url));
    get(origin + String(request.url), { headers: request.headers }, (answer) => {
      answer.pipe(response.writeHead(Number(answer.statusCode), answer.headers));
    }).on('error', () => response.destroy());
  });
  const RELEASE_CDN_URL = `http://127.0.0.1:${await listen(cdn.unref())}`;
  const server = await startServer({ env: { RELEASE_CDN_URL } });
  origin = `http://127.0.0.1:${server.port}`;
  const direct: string[] = [];
  page.on('request', (request) => {
    if (request.url().startsWith(`${server.origin}/releases/`)) direct.push(request.url());
  });

  await page.goto(`${server.origin}/`);
  await untilInteractive(page);
  await page.goto(`${server.origin}/members`);
  await expect(heading(page, 'Find your spark')).toBeVisible();

  expect(direct).toEqual([]);
  expect(pulled).toEqual(
    expect.arrayContaining([
      `/releases/shell/${await idOn(page, 'shell')}/shell.js`,
      `/releases/mf-members/${await idOn(page, 'mf-members')}/app.js`,
      expect.stringMatching(/\.woff2$/),
    ]),
  );
  // The server ends before the page does.
  await page.close();
  cdn.close().closeAllConnections();
});
