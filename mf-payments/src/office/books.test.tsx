import { anOffice, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../manifest';
import OrderPage from './orders/order-page';
import PricesPage from './prices/prices-page';
import RefundsPage from './refunds/refunds-page';
import StartPage from './start-page';

const SITE = '/api/admin/sites/{site}';
const ID = '0a1b2c3d-0000-4000-8000-000000000000';
const AT = '2026-06-15T12:00:00Z';

function open(page, answers, { path = '/admin/payments', role = 'finance' } = {}) {
  const requests = fakeApi(
    Object.fromEntries(
      Object.entries(answers).map(([call, answer]) => [call.replace(' ', ` ${SITE}/`), answer]),
    ),
  );
  renderPage(page, { path, user: null, office: anOffice({ roles: [role] }), manifests: [manifest] });
  return () => requests.filter(({ name }) => !name.startsWith('GET'));
}

const press = async (name, scope = screen) => userEvent.click(await scope.findByRole('button', { name }));
const dialog = () => within(screen.getByRole('dialog'));

test('finance starts at the revenue, one currency at a time', async () => {
  const sums = { orders: 1, sales: 999, refunds: 0, chargebacks: 0, net: 999, vat: 173 };
  const currencies = ['EUR', 'GBP'].map((currency) => ({
    ...sums,
    currency,
    days: [{ day: '2026-06-15', value: 999 }],
    methods: [{ ...sums, method: 'ideal' }],
  }));
  const canary = {
    release: 'p2',
    role: 'canary',
    traffic: 0.1,
    started: 2,
    open: 0,
    paid: 1,
    share: 0.5,
    range: [0.095, 0.905],
  };
  open(<StartPage />, {
    'GET revenue/summary': { from: '2026-06-15', to: '2026-06-15', currencies, releases: [canary], to_do: 0 },
  });

  await userEvent.selectOptions(await screen.findByLabelText('Currency'), 'GBP');
  expect(screen.getByRole('img', { name: /in GBP by day. 15 Jun: £9.99/ })).toBeVisible();
  expect(screen.getByRole('row', { name: 'p2 Canary 10% 2 0 1 50% 9.5% to 90.5%' })).toBeVisible();
});

test('marketing starts at the codes, where an import shows its bad rows before it does anything', async () => {
  const rows = [
    { line: 2, verdict: 'ready', text: 'Add SUMMER.' },
    { line: 3, verdict: 'bad', text: 'The code is missing.' },
  ];
  const writes = open(
    <StartPage />,
    {
      'GET discount-codes': { rows: [], total: 0, countries: ['NL'] },
      'POST discount-codes/import': ({ query }) => ({ done: query.mode !== 'preview', notes: [], rows }),
    },
    { role: 'marketing' },
  );
  await press('Import');
  expect(screen.queryByRole('link', { name: 'Orders' })).toBeNull();
  await userEvent.upload(screen.getByLabelText('CSV file'), new File(['code'], 'codes.csv'));
  expect(await screen.findByRole('row', { name: '3 Bad row The code is missing.' })).toBeVisible();
  expect(writes().map(({ query }) => query.mode)).toEqual(['preview']);

  await press('Import 1 row, skip 1');
  expect(await screen.findByText(/Imported 1 row\./)).toBeVisible();
  expect(writes().map(({ query }) => query.mode)).toEqual(['preview', 'skip-bad']);
});

test('a refused price is marked, and what was typed stays', async () => {
  const list = {
    country: null,
    currency: 'EUR',
    version: 7,
    bundles: [{ credits: 25, amount: 999, popular: false }],
  };
  const refusal = { error: 'invalid_fields', message: 'Please check.', fields: { 'price.0': 'Two ways.' } };
  const writes = open(<PricesPage />, {
    'GET prices': { lists: [list], countries: ['GB'], message_credits: 2 },
    'PUT prices/{country}': new FakeFailure(422, refusal),
  });
  await press('Add a country');
  await userEvent.selectOptions(screen.getByLabelText('Currency'), 'GBP');
  await userEvent.type(screen.getByLabelText('Price'), '1.234');
  await press('Save');

  await waitFor(() => expect(screen.getByLabelText('Price')).toHaveAccessibleDescription('Two ways.'));
  expect(screen.getByLabelText('Price')).toHaveValue('1.234');
  expect(writes()[0].body).toEqual({
    currency: 'GBP',
    version: 0,
    bundles: [{ credits: '25', price: '1.234', popular: false }],
  });
});

test('the button of a refund names the amount as it was understood', async () => {
  const order = {
    id: ID,
    status: 'completed',
    member_id: 5,
    member: 'Daan',
    method: 'card',
    country: 'NL',
    credits: 25,
    code: null,
    currency: 'EUR',
    amount: 999,
    vat: 173,
    vat_percent: 21,
    returned: 0,
  };
  const writes = open(
    <OrderPage />,
    {
      'GET orders/{id}': { order, refundable: 999, balance: 35, history: [] },
      'POST orders/{id}/refunds': undefined,
    },
    { path: `/admin/payments/orders/${ID}` },
  );
  await press('Refund');
  await userEvent.clear(screen.getByLabelText('Amount in EUR'));
  await userEvent.type(screen.getByLabelText('Amount in EUR'), '4,5');
  await press('Refund €4.50');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(writes()).toMatchObject([{ body: { amount: '4,5', refundable: 999 } }]);
});

test('a payment that was dealt with leaves the list', async () => {
  const strays = [
    { order: ID, sale_id: '77', at: AT, reason: 'paid_twice', method: 'card', amount: 999, currency: 'EUR' },
  ];
  const writes = open(<RefundsPage />, {
    'GET refunds': { rows: [], total: 0 },
    'GET payment-problems': () => ({ strays: strays.splice(0), notices: [] }),
    'POST payment-problems/strays/dealt-with': undefined,
  });
  expect(await screen.findByText('Paid twice: €9.99')).toBeVisible();
  await press('Dealt with');
  await press('Dealt with', dialog());
  expect(await screen.findByText('None.')).toBeVisible();
  expect(writes()).toMatchObject([{ body: { order: ID, sale_id: '77' } }]);
});
