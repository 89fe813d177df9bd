import { fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../manifest';
import { keptPurchase } from '../purchase';
import DirectDebitPage from './direct-debit-page';

const QUOTE = {
  credits: 25,
  amount: 749,
  currency: 'EUR',
  code: 'TIMEBONUS25',
  discount: 250,
  country: 'NL',
  mandate: 'I authorise €7.49.',
  refusal: null,
};

function open(answers) {
  const requests = fakeApi({
    'GET /api/direct-debit': QUOTE,
    'POST /api/direct-debit/codes': { phone: '+31 6 12345678', minutes: 10 },
    'POST /api/direct-debit': { order: { id: 'order-1' } },
    ...answers,
  });
  const path = '/directdebit?bundle=1&code=TIMEBONUS25&next=/chats/4';
  renderPage(<DirectDebitPage />, { path, manifests: [manifest] });
  return requests;
}

const pay = async (price = '€7.49') =>
  userEvent.click(await screen.findByRole('button', { name: `Pay ${price}` }));

test('the number, then the code, then the mandate pay the order and keep the way back', async () => {
  const requests = open();
  await userEvent.type(await screen.findByLabelText('Mobile number'), '0612345678{Enter}');
  expect(await screen.findByRole('status')).toHaveTextContent('We sent a code to +31 6 12345678.');
  await waitFor(() => expect(screen.getByLabelText('SMS code')).toHaveFocus());
  await userEvent.keyboard('123456');
  await userEvent.click(screen.getByRole('checkbox'));
  await pay();

  await waitFor(() => expect(keptPurchase('order-1').next).toBe('/chats/4'));
  expect(requests.at(-1).body).toMatchObject({
    bundle: 1,
    code: 'TIMEBONUS25',
    sms_code: '123456',
    mandate: QUOTE.mandate,
    expected_amount: 749,
  });
});

test('a wrong field gets the focus, and nothing typed is lost', async () => {
  const fields = { sms_code: 'Code invalid' };
  open({ 'POST /api/direct-debit': new FakeFailure(422, { error: 'invalid_fields', fields }) });
  await userEvent.type(await screen.findByLabelText('IBAN'), 'nl91');
  await pay();

  await waitFor(() => expect(screen.getByLabelText('SMS code')).toHaveFocus());
  expect(screen.getByRole('alert')).toHaveTextContent('Code invalid');
  expect(screen.getByLabelText('IBAN')).toHaveValue('nl91');
});

test('a new price must be authorised again', async () => {
  let quote = QUOTE;
  open({
    'GET /api/direct-debit': () => quote,
    'POST /api/direct-debit': new FakeFailure(409, {
      error: 'price_changed',
      message: 'The price has changed.',
    }),
  });
  await userEvent.click(await screen.findByRole('checkbox'));
  quote = { ...QUOTE, amount: 899, mandate: 'I authorise €8.99.' };
  await pay();

  expect(await screen.findByRole('button', { name: 'Pay €8.99' })).toBeVisible();
  expect(screen.getByRole('alert')).toHaveTextContent('The price has changed.');
  expect(screen.getByRole('checkbox')).not.toBeChecked();
});

test('a blocked member is told before filling anything in, and led to the other methods', async () => {
  const refusal = 'Your account is blocked for direct debit payments.';
  open({ 'GET /api/direct-debit': { ...QUOTE, refusal } });

  expect(await screen.findByRole('alert')).toHaveTextContent(refusal);
  expect(screen.queryByLabelText('IBAN')).toBeNull();
  expect(screen.getByRole('link', { name: 'Pay another way' }).href).toContain('/credits/1?');
});
