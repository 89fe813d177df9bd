import { session } from '@kindling/shared/session';
import { aUser, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { act, screen, waitFor } from '@testing-library/react';
import { manifest } from '../manifest';
import { keepPurchase } from '../purchase';
import { TransactionPage } from './transaction-page';

const ORDER = { id: 'order-1', bundle: 6, credits: 60, amount: 1799, currency: 'GBP', method: 'card' };
const heading = (name) => screen.findByRole('heading', { level: 1, name });

function open(...statuses) {
  fakeApi({
    'GET /api/orders/{id}': () => {
      const status = statuses.shift();
      return status ? { order: { ...ORDER, status } } : new FakeFailure(404);
    },
    'GET /api/user.php': { user: aUser({ credits: 70, paid_user: true }) },
  });
  renderPage(<TransactionPage params={{ id: ORDER.id }} />, { manifests: [manifest] });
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
  keepPurchase(ORDER.id, { next: '/chats/4', country: 'GB' });
  open(status);
  await heading('Payment failed or has been cancelled.');
  expect(screen.getByRole('link', { name: 'Try again' })).toHaveAttribute(
    'href',
    '/credits/6?country=GB&next=%2Fchats%2F4',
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
