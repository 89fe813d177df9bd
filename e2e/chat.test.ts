import type { Request } from '@playwright/test';
import { expect, join, test } from './fixtures';

test('a member who was offline for a minute gets every message once, in order', async ({
  page,
  context,
  member,
  newBrowser,
  guard,
}) => {
  guard.expectErrors(/ERR_INTERNET_DISCONNECTED|ERR_NETWORK_CHANGED/);
  const other = await newBrowser();
  const partner = await join(other.request);
  const send = async (path: string, data: object): Promise<void> =>
    expect(await other.request.post(`/api/members/${member.id}/${path}`, { data })).toBeOK();
  const received = page.getByRole('log').locator('[dir=auto], [role=img]');

  const underWay = new Set<Request>();
  page.on('request', (request) => request.resourceType() === 'xhr' && underWay.add(request));
  page.on('requestfinished', (request) => underWay.delete(request));
  page.on('requestfailed', (request) => underWay.delete(request));

  await page.clock.install();
  await page.goto(`/members/${partner.id}/chat`);
  await expect(page.getByRole('textbox')).toBeVisible();
  await send('messages', { text: 'One' });
  await expect(received).toHaveText(['One']);

  await context.setOffline(true);
  // A call that had left already is still answered.
  await expect.poll(() => underWay.size).toBe(0);
  await send('messages', { text: 'Two' });
  await send('messages/gif', { gif: 'hello' });
  await send('messages', { text: 'Three' });
  await page.clock.fastForward('01:00');
  await expect(received).toHaveText(['One']);

  await context.setOffline(false);
  await send('messages', { text: 'Four' });
  await expect(received).toHaveText(['One', 'Two', '', 'Three', 'Four']);
  await expect(received.nth(2)).toHaveAccessibleName('Waving hello');
  await expect(page).not.toHaveTitle(/^\(/);
});
