import type { AnswerOf } from '@kindling/shared/contract';
import { enterOffice, expect, OFFER_USED, test } from './fixtures';

const PHONE_NUMBER = '+31612345678';

test('a member pays by direct debit, and meets a wrong code, the limit and the block', async ({
  page,
  member,
  newBrowser,
  guard,
}) => {
  guard.expectErrors(/status of 422.*\/api\/direct-debit/, OFFER_USED);
  const { bundles } = (await (
    await page.request.get('/api/bundles?country=NL')
  ).json()) as AnswerOf<'GET /api/bundles'>;
  const formOf = (credits: number): string =>
    `/directdebit?country=NL&bundle=${bundles.find((bundle) => bundle.credits === credits)?.id}`;

  await page.goto(formOf(25));
  const details = {
    'Account holder': 'Robin Visser',
    IBAN: 'nl91 abna 0417 1643 00',
    Street: 'Dorpsstraat',
    'House number': '1',
    'Postal code': '1234 AB',
    City: 'Delft',
    'Mobile number': '06 12 34 56 78',
  };
  for (const [name, value] of Object.entries(details)) await page.getByRole('textbox', { name }).fill(value);
  await page.getByRole('button', { name: 'Send code' }).click();
  await expect(page.getByText('We sent a code to +31 6 12345678.')).toBeVisible();
  await page.getByRole('checkbox', { name: 'I authorise this direct debit' }).check();

  const pay = page.getByRole('button', { name: 'Pay €9.99' });
  await page.getByLabel('SMS code').fill('12345');
  await pay.click();
  await expect(page.getByText('Code invalid')).toBeVisible();

  const mailbox = await page.request.get('/demo/mailbox.json', { params: { to: PHONE_NUMBER } });
  const [sms] = (await mailbox.json()) as { text: string }[];
  await page.getByLabel('SMS code').fill(/\d{6}/.exec(sms?.text ?? '')?.[0] ?? '');
  await pay.click();
  await expect(page.getByRole('heading', { name: '25 credits added' })).toBeVisible();

  await page.goto(formOf(400));
  await expect(page.getByText('Your limit for direct debit payments has been reached.')).toBeVisible();

  const office = await newBrowser();
  await enterOffice(office.request, 'finance');
  await office.goto('/admin/payments/debits');
  await office.getByRole('button', { name: 'Export due debits' }).click();
  const download = office.waitForEvent('download');
  await office.getByRole('dialog').getByRole('button', { name: 'Export due debits' }).click();
  expect((await download).suggestedFilename()).toMatch(/^BATCH\w+\.xml$/);
  await office.getByRole('row', { name: member.name }).getByRole('button', { name: 'Enter return' }).click();
  await office.getByRole('dialog').getByRole('button', { name: 'Enter return' }).click();
  await expect(office.getByRole('row', { name: member.name })).toContainText('Lift block');

  await page.goto(formOf(25));
  await expect(page.getByText('Your account is blocked for direct debit payments.')).toBeVisible();
});
