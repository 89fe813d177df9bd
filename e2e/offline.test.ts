import { expect, expectAccessible, join, test } from './fixtures';

test.use({ ownServer: {} });

test('the service worker keeps only the offline page, which shows while the server is away', async ({
  page,
  server,
  guard,
}) => {
  guard.expectErrors(/net::ERR_/);
  await join(page.request);
  await page.goto('/members');
  const cached = () =>
    page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = await Promise.all(stores.map((store) => store.keys()));
      return requests.flat().map(({ url }) => new URL(url).pathname);
    });
  await expect.poll(cached).toEqual(['/offline.html']);

  await server.stop();
  await page.goto('/likes');
  await expect(page.getByRole('heading', { name: 'You are offline' })).toBeVisible();
  await expectAccessible(page);

  await server.start();
  await page.getByRole('link', { name: 'Try again' }).click();
  await expect(page.getByRole('heading', { level: 1, name: 'Likes' })).toBeVisible();
  expect(await cached()).toEqual(['/offline.html']);
});
