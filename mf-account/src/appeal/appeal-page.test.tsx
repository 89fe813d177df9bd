import { fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import AppealPage from './appeal-page';

const order = {
  id: 'order',
  credits: 25,
  unspent_credits: 20,
  refund: 799,
  currency: 'EUR',
  until: '2026-06-29T12:00:00Z',
};

test('withdrawing takes two steps, and names the refund that was shown', async () => {
  const requests = fakeApi({
    'POST /api/decisions': () => ({ sanctions: [], withdrawable_orders: [order] }),
    'POST /api/decisions/withdrawal': () => undefined,
  });
  renderPage(<AppealPage />, { user: null });
  await userEvent.click(await screen.findByRole('button', { name: 'Withdraw from this order' }));
  expect(requests).toHaveLength(1);
  await userEvent.click(screen.getByRole('button', { name: 'Confirm withdrawal' }));
  expect(await screen.findByText(/You have withdrawn.*€7.99/)).toBeVisible();
  expect(requests.at(-1).body).toMatchObject({ order: 'order', expected_amount: 799 });
});

test('a link that has expired points to support', async () => {
  fakeApi({ 'POST /api/decisions': () => new FakeFailure(400, { error: 'link_invalid' }) });
  renderPage(<AppealPage />, { user: null });
  expect(await screen.findByRole('link', { name: 'Contact support' })).toBeVisible();
});
