import { session } from '@kindling/shared/session';
import { aUser, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { act, screen, waitFor } from '@testing-library/react';
import { manifest } from '../manifest';
import { keepPurchase } from '../purchase';
import { aTransaction } from './samples';
import TransactionPage from './transaction-page';

const ORDER = aTransaction({ bundle: 6, amount: 1799, currency: 'GBP', country: 'GB' });
const heading = (name) => screen.findByRole('heading', { level: 1, name });

function openAs(answer, options = {}) {
  fakeApi({
    'GET /api/transactions/{id}': answer,
    'GET /api/bundles': { methods: ['card', 'ideal', 'paypal'] },
    'GET /api/user.php': { user: aUser({ credits: 70, paid_user: true }) },
  });
  renderPage(<TransactionPage params={{ id: ORDER.id }} />, { manifests: [manifest], ...options });
}

function open(...statuses) {
  openAs(() => {
    const status = statuses.shift();
    return status ? { status, transaction: { ...ORDER, status } } : new FakeFailure(404);
  });
}

afterEach(() => {
  sessionStorage.clear();
  jest.useRealTimers();
});

test('a completed order updates the member, and leads back to where they came from', async () => {
  keepPurchase(ORDER.id, { next: '/chats/4' });
  open('completed');

  await heading('60 credits added');
  expect(screen.getByRole('link', { name: 'Continue where you left off' })).toHaveAttribute(
    'href',
    '/chats/4',
  );
  await waitFor(() => expect(session.user.current).toMatchObject({ credits: 70, paid_user: true }));
});

test('a pending order finishes on a live event', async () => {
  open('pending', 'completed');
  await heading('Waiting for your payment');
  act(() => session.live.emit({ type: 'account' }));
  expect(await heading('60 credits added')).toBeVisible();
});

test('without live events, a pending order is asked for until it finishes', async () => {
  jest.useFakeTimers();
  open('pending', 'pending', 'completed');
  await heading('Waiting for your payment');
  await act(() => jest.advanceTimersByTimeAsync(3000));
  await act(() => jest.advanceTimersByTimeAsync(3000));
  expect(await heading('60 credits added')).toBeVisible();
});

test.each(['failed', 'cancelled'])('a %s order can be tried again as it was', async (status) => {
  keepPurchase(ORDER.id, { next: '/chats/4', code: 'SPRING' });
  open(status);
  await heading('Payment failed or has been cancelled.');
  expect(screen.getByRole('link', { name: 'Try again' })).toHaveAttribute(
    'href',
    '/credits/6/card?code=SPRING&country=GB&next=%2Fchats%2F4',
  );
});

test('a failed repeat offers card or PayPal', async () => {
  openAs({ status: 'failed', transaction: { ...ORDER, status: 'failed', saved_card: true } });
  await heading('Credit card payment failed');
  const paypal = await screen.findByRole('link', { name: 'Pay with PayPal' });
  expect(paypal).toHaveAttribute('href', '/credits/6/paypal?country=GB');
  expect(screen.getByRole('link', { name: 'Pay by credit card' })).toHaveAttribute(
    'href',
    '/credits/6/card?country=GB',
  );
});

test('a browser that is logged out gets the outcome, and the way to log in', async () => {
  openAs({ status: 'completed', transaction: null }, { user: null });
  await heading('Payment completed');
  expect(screen.getByRole('link', { name: 'Login' })).toHaveAttribute(
    'href',
    '/login?next=%2Ftransactions%2Forder-1',
  );
});

test('a refunded order does not claim that credits were added', async () => {
  open('refunded');
  expect(await heading('This payment was reversed')).toBeVisible();
});

test('an unknown order says so', async () => {
  open();
  expect(await heading('This payment was not found')).toBeVisible();
});
