import { aUser, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../manifest';
import ReceiptPage from '../receipt/receipt-page';
import { aTransaction } from '../transactions/samples';
import HistoryPage from './history-page';

const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));
const termsOf = (credits, amount) => ({ credits, amount, until: '2026-06-29T12:01:00Z' });

function open(answers, path = '/transactions') {
  const requests = fakeApi({ 'GET /api/user.php': { user: aUser() }, ...answers });
  renderPage(<HistoryPage />, { path, manifests: [manifest] });
  return requests;
}

test('withdrawing takes two steps, and asks again if the refund has changed', async () => {
  let order = aTransaction({ withdrawable: termsOf(40, 1333) });
  const requests = open({
    'GET /api/transactions': () => ({ transactions: [order], pages: 1 }),
    'POST /api/transactions/{id}/withdrawal': ({ body }) => {
      if (body.expected_amount !== 1266) {
        order = aTransaction({ withdrawable: termsOf(38, 1266) });
        return new FakeFailure(409, { error: 'refund_changed', message: 'The refund has changed.' });
      }
      order = aTransaction({ refund_pending: 1266 });
      return { transaction: order };
    },
  });
  await press('Withdraw from order');
  expect(screen.getByRole('dialog')).toHaveTextContent('40 unspent credits now, and refund €13.33');
  expect(requests.filter(({ name }) => name.startsWith('POST'))).toEqual([]);

  await press('Confirm withdrawal');
  expect(await within(screen.getByRole('dialog')).findByText('€12.66')).toBeVisible();
  expect(screen.getByRole('alert')).toHaveTextContent('The refund has changed.');
  await press('Confirm withdrawal');
  expect(await screen.findByText('Refund pending')).toBeVisible();
  expect(screen.queryByRole('button', { name: /withdraw/i })).not.toBeInTheDocument();
});

test('older orders are on further pages, and an unpaid one has no receipt', async () => {
  const failed = aTransaction({ status: 'failed', paid_at: null });
  open({
    'GET /api/transactions': ({ query }) => ({
      transactions: [query.page === '2' ? failed : aTransaction()],
      pages: 2,
    }),
  });
  expect(await screen.findByRole('link', { name: 'Receipt' })).toHaveAttribute(
    'href',
    '/transactions/order-1/receipt',
  );
  await userEvent.click(screen.getByRole('link', { name: 'Older' }));
  expect(await screen.findByText('Failed')).toBeVisible();
  expect(screen.queryByRole('link', { name: 'Receipt' })).not.toBeInTheDocument();
});

test('credits that went to a fictional profile say so', async () => {
  const partner = { name: 'Noor', fictional: true };
  const entry = {
    id: 1,
    amount: -2,
    balance: 8,
    reason: 'message',
    partner,
    created_at: '2026-06-15T12:00:00Z',
  };
  open({ 'GET /api/credit-history': { entries: [entry], pages: 1 } }, '/transactions?view=credits');
  expect(await screen.findByRole('listitem')).toHaveTextContent(/Message to Noor.*Fictional.*-2.*Balance: 8/);
});

test('a receipt names the company and the VAT, and prints', async () => {
  const print = jest.spyOn(window, 'print').mockImplementation();
  const place = { address: 'Kade 1', city: 'Delft', country: 'NL' };
  fakeApi({
    'GET /api/transactions/{id}/receipt': {
      number: 1204,
      transaction: aTransaction(),
      company: { name: 'Vonk B.V.', ...place, registration_number: '123', vat_numbers: ['NL001B01'] },
      buyer: { name: 'Daan', email: 'daan@example.com' },
      vat: { percentage: 21, amount: 347 },
    },
  });
  renderPage(<ReceiptPage params={{ id: 'order-1' }} />, { manifests: [manifest] });
  await press('Print');

  expect(print).toHaveBeenCalled();
  expect(screen.getByText('Vonk B.V.')).toBeVisible();
  expect(screen.getByText('Receipt number').nextSibling).toHaveTextContent('1204');
  expect(screen.getByText('VAT number').nextSibling).toHaveTextContent('NL001B01');
  expect(screen.getByText('Excluding VAT').nextSibling).toHaveTextContent('€16.52');
  expect(screen.getByText('VAT 21%').nextSibling).toHaveTextContent('€3.47');
});
