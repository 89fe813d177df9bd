import type { Locator, Page } from '@playwright/test';
import { expect, OFFER_USED, test } from './fixtures';

const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string | RegExp): Locator => page.getByRole('link', { name });

function expectScreen(page: Page, name: string): Promise<void> {
  return expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
}

async function openCheckout(page: Page, method: RegExp, next = ''): Promise<void> {
  await page.goto(`/credits?country=NL&next=${next}`);
  await link(page, /^25 credits/).click();
  await page.getByRole('radio', { name: method }).click();
  await expect(page.getByRole('radio', { name: method })).toBeChecked();
}

async function typeCode(page: Page, code: string): Promise<void> {
  await page.getByLabel('Discount code').fill(code);
  await button(page, 'Apply').click();
}

/** Pays on the site, and decides on the stand-in's page. */
async function pay(page: Page, price: string, decision: string): Promise<void> {
  await button(page, `Pay ${price}`).click();
  await button(page, decision).click();
}

test('a member pays by card, in one click and with PayPal, past each failure', async ({
  page,
  member,
  guard,
}) => {
  guard.expectErrors(/status of 422.*discountcode/);

  await test.step('a declined card leaves the bonus for the next try', async () => {
    await openCheckout(page, /Credit card/, '/chats');
    await typeCode(page, 'nonsense');
    await expect(page.getByText('Code not found')).toBeVisible();
    await pay(page, '€7.49', 'Decline');
    await expectScreen(page, 'Payment failed or has been cancelled.');
    await link(page, 'Try again').click();
    await pay(page, '€7.49', 'Approve');
    await expectScreen(page, '25 credits added');
    await expect(link(page, 'Continue where you left off')).toHaveAttribute('href', '/chats');
  });

  await test.step('the saved card repeats the order at today’s price', async () => {
    await page.goto('/credits/repeat-order');
    await button(page, 'Pay €9.99').click();
    await expect(page.getByText('Saved card, ending in 1111')).toBeVisible();
    await button(page, 'Approve').click();
    await expectScreen(page, '25 credits added');
  });

  await test.step('a failed repeat offers PayPal', async () => {
    await page.goto('/credits/repeat-order');
    await pay(page, '€9.99', 'Decline');
    await expectScreen(page, 'Credit card payment failed');
    await link(page, 'Pay with PayPal').click();
    await typeCode(page, ' timebonus25 ');
    await expect(page.getByText('Code already used')).toBeVisible();
    await button(page, 'Pay €9.99').click();
    await expect(page).toHaveURL(/\/demo\/paypal/);
    await button(page, 'Approve').click();
    await expectScreen(page, '25 credits added');
  });

  await test.step('each paid order has one mailed receipt', async () => {
    await expect(async () => {
      const mailbox = await page.request.get('/demo/mailbox.json', { params: { to: member.email } });
      const mails = (await mailbox.json()) as { subject: string }[];
      expect(mails.filter(({ subject }) => subject === 'Your receipt')).toHaveLength(3);
    }).toPass({ timeout: 15_000, intervals: [100] });
  });
});

test('an iDEAL payment finishes by itself in any browser, and can be withdrawn from', async ({
  page,
  member,
  guard,
  newBrowser,
}) => {
  guard.expectErrors(/status of 424.*\/api\/orders/, OFFER_USED);
  await openCheckout(page, /iDEAL/);

  await test.step('a provider that is down keeps the choice', async () => {
    const json = { error: 'internal', message: 'An error occurred, please try again later.', fields: {} };
    await page.route('**/api/orders', (route) => route.fulfill({ status: 424, json }), { times: 1 });
    await button(page, 'Pay €7.49').click();
    await expect(page.getByRole('main').getByText(json.message)).toBeVisible();
    await expect(page.getByRole('radio', { name: /iDEAL/ })).toBeChecked();
  });

  await test.step('the bank settles it later, and returns to another browser', async () => {
    await button(page, 'Pay €7.49').click();
    await expectScreen(page, 'Test payment');
    const bankUrl = page.url();
    await button(page, 'Stay pending').click();
    await expectScreen(page, 'Waiting for your payment');

    const other = await newBrowser();
    await other.goto(bankUrl);
    await button(other, 'Settle now').click();
    await expectScreen(other, 'Payment completed');
    expect(await other.content()).not.toContain(member.name);
    await expect(other.getByText('€7.49')).toHaveCount(0);
    await expectScreen(page, '25 credits added');
  });

  await test.step('the receipt prints alone', async () => {
    await link(page, 'Receipt').click();
    await expect(page.getByText('VAT 21%')).toBeVisible();
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByText('VAT 21%')).toBeVisible();
    await expect(link(page, /./)).toHaveCount(0);
    await page.emulateMedia({ media: 'screen' });
  });

  await test.step('withdrawing takes the credits back', async () => {
    await link(page, 'All transactions').click();
    await button(page, 'Withdraw from order').click();
    await button(page, 'Confirm withdrawal').click();
    await expect(page.getByText(/^(Refund pending|Refunded)$/)).toBeVisible();
    await page.getByRole('navigation', { name: 'Transactions' }).getByText('Credits').click();
    await expect(page.getByText('You have 10 credits')).toBeVisible();
  });
});
