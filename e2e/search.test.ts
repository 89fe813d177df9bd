import { expect, test } from './fixtures';

test('Back from a profile shows the same results at the same position, without a search', async ({
  page,
  member,
}) => {
  await page.goto(`/members?gender=${member.looking_for}`);
  const cards = page.getByRole('list', { name: 'Members' }).getByRole('link');
  await page.getByRole('button', { name: 'Show more members' }).click();
  const card = cards.nth(24);
  await card.scrollIntoViewIfNeeded();
  await card.hover();
  const shown = await cards.allTextContents();
  const scrolled = await page.evaluate(() => scrollY);
  expect(scrolled).toBeGreaterThan(0);

  const searches: string[] = [];
  page.on('request', (request) => {
    if (new URL(request.url()).pathname === '/api/members') searches.push(request.url());
  });
  await card.click();
  await expect(page.getByRole('link', { name: 'Send a message' })).toBeVisible();
  await page.goBack();

  await expect(card).toBeInViewport();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(scrolled);
  expect(await cards.allTextContents()).toEqual(shown);
  expect(searches).toEqual([]);
});
