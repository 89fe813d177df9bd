import { fakeApi, renderPage } from '@kindling/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../manifest';
import RepeatPage from './repeat-page';

function open(repeat) {
  const requests = fakeApi({
    'GET /api/repeat-order': { repeat },
    'POST /api/orders': { order: { id: 'order-1' }, redirect_url: '#provider' },
  });
  renderPage(<RepeatPage />, { manifests: [manifest] });
  return requests;
}

test('the last order is placed again with the saved card, and only on a click', async () => {
  const requests = open({
    bundle: { id: 2, credits: 60, amount: 2199, currency: 'EUR' },
    place: 1,
    country: 'NL',
    method: 'card',
    card: { brand: 'VISA', last_digits: '4242' },
    offers: [],
  });
  expect(await screen.findByText('Saved card · VISA · •••• 4242')).toBeVisible();
  expect(requests).toHaveLength(1);

  await userEvent.click(screen.getByRole('button', { name: 'Pay €21.99' }));
  await waitFor(() => expect(location.hash).toBe('#provider'));
  expect(requests.at(-1).body).toEqual({
    bundle: 2,
    method: 'card',
    country: 'NL',
    saved_card: true,
    expected_amount: 2199,
  });
});

test('without a completed order, the page leads to the bundles', async () => {
  open(null);
  expect(await screen.findByRole('link', { name: 'Choose a bundle' })).toHaveAttribute('href', '/credits');
});
