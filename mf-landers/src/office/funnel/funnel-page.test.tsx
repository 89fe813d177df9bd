import { anOffice, fakeApi, renderPage } from '@kindling/shared/testing';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../../manifest';
import FunnelPage from './funnel-page';

const SPEND = 'POST /api/admin/sites/{site}/funnel/spend';
const steps = { visits: 200, clicks: 50, bounces: 90, sign_ups: 10, confirmations: 8, first_sales: 2 };
const euros = { currency: 'EUR', revenue: 7500, spend: 5000, cost_per_sign_up: 500, return_on_spend: 1.5 };

function open() {
  const requests = fakeApi({
    'GET /api/admin/sites/{site}/funnel': {
      rows: [
        { name: '<b>x</b>', ...steps, ...euros },
        { name: '<b>x</b>', currency: 'GBP', revenue: 899, spend: null },
      ],
      total: 2,
    },
    'GET /api/admin/sites/{site}/funnel/summary': {
      from: '2026-06-01',
      to: '2026-06-15',
      steps,
      money: [euros],
      days: [{ day: '2026-06-15', ...steps, revenue: { EUR: 7500 } }],
      landers: [],
      networks: ['acme'],
    },
    'GET /api/admin/sites/{site}/funnel/spend': { rows: [] },
    [SPEND]: undefined,
  });
  renderPage(<FunnelPage />, {
    user: null,
    office: anOffice({ roles: ['marketing'] }),
    manifests: [manifest],
  });
  return requests;
}

test('shows each currency apart, charts revenue, and exports what a name was opened to', async () => {
  open();
  const table = await screen.findByRole('table', { name: 'Funnel' });
  expect(table).toHaveTextContent('€75.00£8.99€50.00–€5.00–150%–');
  await userEvent.selectOptions(screen.getByLabelText('Show'), 'Net revenue in EUR');
  expect(screen.getByRole('img', { name: /15 Jun: €75\.00/ })).toBeVisible();

  await userEvent.click(within(table).getByRole('button', { name: '<b>x</b>' }));
  await waitFor(() => {
    const query = new URLSearchParams(screen.getByRole('link', { name: 'Export to CSV' }).search);
    expect(Object.fromEntries(query)).toEqual({ by: 'variant', lander: '<b>x</b>', format: 'csv' });
  });
});

test('spend is entered for the period on show', async () => {
  const requests = open();
  await userEvent.click(await screen.findByRole('button', { name: 'Enter spend' }));
  const dialog = within(screen.getByRole('dialog'));
  await userEvent.selectOptions(dialog.getByLabelText('Network'), 'acme');
  await userEvent.type(dialog.getByLabelText('Amount'), '12,50{Enter}');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(requests.find(({ name }) => name === SPEND).body).toEqual({
    kind: 'network',
    name: 'acme',
    from: '2026-06-01',
    to: '2026-06-15',
    amount: '12,50',
    currency: 'EUR',
  });
});
