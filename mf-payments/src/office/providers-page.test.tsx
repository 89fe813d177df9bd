import { anOffice, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import ProvidersPage from './providers-page';

const PATH = '/api/admin/sites/{site}/payment-providers';

const cards = {
  provider: 'verotel',
  source: 'site',
  account_ending: '5501',
  pays_refunds: false,
  hook_url: 'https://kindling.example/postback',
  version: 3,
  changed_at: '2026-06-15T12:00:00Z',
};
const paypal = {
  ...cards,
  provider: 'paypal',
  source: 'none',
  account_ending: null,
  version: 0,
  changed_at: null,
};

async function open(title, answers) {
  const requests = fakeApi({ [`GET ${PATH}`]: { providers: [cards, paypal] }, ...answers });
  renderPage(<ProvidersPage />, { user: null, office: anOffice() });
  return { requests, panel: within(await screen.findByRole('region', { name: title })) };
}

test('a provider without keys says so, and a refused form keeps what was typed', async () => {
  const refusal = new FakeFailure(422, { message: 'Please check.', fields: { webhook_id: 'Fill this in.' } });
  const { requests, panel } = await open('PayPal', { [`PUT ${PATH}/{provider}`]: refusal });
  expect(panel.getByText(/not offered this method/)).toBeVisible();
  expect(panel.queryByRole('button', { name: 'Try keys' })).toBeNull();

  await userEvent.click(panel.getByRole('button', { name: 'Enter keys' }));
  await userEvent.type(screen.getByLabelText('Client ID'), 'abc');
  await userEvent.click(screen.getByRole('button', { name: 'Save keys' }));

  expect(await screen.findByText('Fill this in.')).toBeVisible();
  expect(screen.getByLabelText('Client ID')).toHaveValue('abc');
  expect(requests.at(-1)).toMatchObject({
    params: { provider: 'paypal' },
    body: { client_id: 'abc', version: 0 },
  });
});

test('keys can be tried, and are removed only after a question', async () => {
  const { requests, panel } = await open('Cards', {
    [`POST ${PATH}/{provider}/trials`]: undefined,
    [`DELETE ${PATH}/{provider}`]: cards,
  });
  expect(panel.getByText(cards.hook_url)).toBeVisible();
  await userEvent.click(panel.getByRole('button', { name: 'Try keys' }));
  expect(await panel.findByText('The provider accepts these keys.')).toBeVisible();

  await userEvent.click(panel.getByRole('button', { name: 'Remove keys' }));
  await userEvent.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Remove keys' }));
  await waitFor(() => expect(requests.map(({ body }) => body)).toContainEqual({ version: 3 }));
});
