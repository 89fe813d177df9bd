import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { devices, type Locator, type Page } from '@playwright/test';
import {
  DESKTOP,
  enterOffice,
  expect,
  mailedLink,
  OFFER_USED,
  test as base,
  untilInteractive,
} from './fixtures';

const HEADLINE = 'Tea & <b>two</b> cups';
const EMAIL = 'ida@example.com';

const test = base.extend<{ receiver: { origin: string; received: string[] } }>({
  async receiver({}, use) {
    const received: string[] = [];
    const server = createServer(({ url = '' }, response) => {
      received.push(url);
      response.end('Thanks');
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use({ origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, received });
    server.close();
  },
});

test.use({ ...DESKTOP, ownServer: { env: { POSTBACK_ALLOWED_HOSTS: '127.0.0.1' } } });

const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });
const field = (within: Page | Locator, label: string): Locator => within.getByLabel(label, { exact: true });

test('a marketer publishes a lander, and finds its sale in the funnel and at the network', async ({
  page,
  newBrowser,
  receiver,
  guard,
}) => {
  guard.expectErrors(OFFER_USED);
  const dialog = page.getByRole('dialog');
  const openTab = (name: string): Promise<void> =>
    page.getByRole('navigation', { name: 'Landers' }).getByRole('link', { name }).click();
  await enterOffice(page.request, 'marketing');

  await test.step('make a lander and publish it', async () => {
    await page.goto('/admin/landers');
    await button(page, 'New lander').click();
    await field(dialog, 'Template').selectOption('iconslanding');
    await field(dialog, 'Name in the address').fill('tea');
    await button(dialog, 'Create').click();
    await field(page, 'Headline').fill(HEADLINE);
    await button(page, 'Publish').click();
    await button(dialog, 'Publish now').click();
    await expect(button(page, 'Take offline')).toBeVisible();
  });

  await test.step('add the network', async () => {
    await page.goto('/admin/landers');
    await openTab('Affiliates');
    await button(page, 'New network').click();
    await field(dialog, 'Name').fill('Acme');
    await field(dialog, 'Code').fill('acme');
    await field(dialog, 'Sign-up').fill(`${receiver.origin}/lead?id={clickid}`);
    await field(dialog, 'Sale').fill(`${receiver.origin}/sale?id={clickid}&sum={amount}&in={currency}`);
    await field(dialog, 'Click id').fill('{cid}');
    await button(dialog, 'Save').click();
    await expect(dialog).toBeHidden();
  });

  const link = await test.step('build its link', async () => {
    await openTab('Links');
    await page.getByRole('combobox', { name: 'Page' }).selectOption('/landers/iconslanding/tea');
    await page.getByRole('combobox', { name: 'Network' }).selectOption('acme');
    await field(page, 'Sub id 1').fill('blue banner');
    await expect(field(page, 'Tracking link')).toHaveValue(/tea\?network=acme&clickid=\{cid\}&sub1=blue%20/);
    return field(page, 'Tracking link').inputValue();
  });

  await test.step('a visitor arrives, signs up and pays', async () => {
    // The funnel takes a headless browser's own name for a bot's.
    const visitor = await newBrowser({ userAgent: devices['Desktop Chrome'].userAgent });
    await visitor.goto(link.replace('{cid}', 'c%2642'));
    await expect(visitor.getByRole('heading', { level: 1, name: HEADLINE })).toBeVisible();
    await untilInteractive(visitor);
    await visitor.getByRole('main').getByRole('button').last().click();

    await visitor.getByRole('radio', { name: 'A woman' }).check();
    await visitor.getByRole('radio', { name: 'Everyone' }).check();
    await field(visitor, 'Username').fill('Ida Teatime');
    await field(visitor, 'E-mail').fill(EMAIL);
    await field(visitor, 'Day').fill('11 May 1975');
    await field(visitor, 'Password').fill('a kettle on the boil');
    await button(visitor, 'Create account').click();
    await expect(visitor.getByText(/^Step 2/)).toBeVisible();
    await visitor.goto((await mailedLink(visitor.request, EMAIL)).href);
    await expect(visitor.getByRole('heading', { name: 'Your e-mail address is confirmed' })).toBeVisible();

    await visitor.goto('/credits?country=NL');
    await visitor.getByRole('link', { name: /^25 credits/ }).click();
    await visitor.getByRole('radio', { name: /Credit card/ }).click();
    await button(visitor, 'Pay €7.49').click();
    await button(visitor, 'Approve').click();
    await expect(visitor.getByRole('heading', { name: '25 credits added' })).toBeVisible();
  });

  await test.step('the network hears of it', async () => {
    await expect
      .poll(() => receiver.received)
      .toEqual(['/lead?id=c%2642', '/sale?id=c%2642&sum=7.49&in=EUR']);
    await openTab('Affiliates');
    await expect(page.getByRole('row', { name: /Acme Sale c&42 €7\.49 Delivered/ })).toBeVisible();
  });

  await test.step('the funnel shows it', async () => {
    await openTab('Funnel');
    await page.getByRole('combobox', { name: 'Network' }).selectOption('acme');
    const row = page.getByRole('table', { name: 'Funnel' }).getByRole('row', { name: /iconslanding\/tea/ });
    // Visits, bounces, clicks, sign-ups, confirmations, first sales and revenue.
    await expect(row).toHaveAccessibleName(/tea 1 0 1 1 1 1 €7\.49/);
  });
});
