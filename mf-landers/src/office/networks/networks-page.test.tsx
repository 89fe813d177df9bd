import { anOffice, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import NetworksPage from './networks-page';

const SITE = '/api/admin/sites/{site}';

const acme = {
  id: 4,
  code: 'acme',
  name: 'Acme',
  disabled: false,
  postbacks: { sale: 'https://acme.example/?id={clickid}' },
  placeholders: {},
  version: 2,
  has_key: false,
  failed: 1,
};
const failed = {
  id: 9,
  at: '2026-06-15T12:00:00Z',
  network: 'Acme',
  event: 'sale',
  test: false,
  clickid: 'c-1',
  amount: 999,
  currency: 'EUR',
  status: 'failed',
  attempts: 7,
  next_attempt_at: null,
  url: 'https://acme.example/?id=c-1',
  outcome: 'HTTP 503 Busy',
  may_retry: true,
};

async function open(button, answers) {
  const requests = fakeApi({
    [`GET ${SITE}/networks`]: { networks: [acme] },
    [`GET ${SITE}/postbacks`]: { rows: [failed], total: 1 },
    ...answers,
  });
  renderPage(<NetworksPage />, { user: null, office: anOffice() });
  await userEvent.click(await screen.findByRole('button', { name: button }));
  const dialog = within(screen.getByRole('dialog'));
  return { requests, dialog, press: (name) => userEvent.click(dialog.getByRole('button', { name })) };
}

test('a refused address is marked, and stays as it was typed', async () => {
  const fields = { 'postbacks.refund': 'Unknown macro: {email}.' };
  const { requests, dialog, press } = await open('Edit', {
    [`PUT ${SITE}/networks/{id}`]: new FakeFailure(422, { message: 'Please check.', fields }),
  });
  await userEvent.type(dialog.getByLabelText('Refund'), 'https://a.example/{{email}');
  await press('Save');

  await waitFor(() => expect(dialog.getByLabelText('Refund')).toHaveAccessibleDescription(/\{email\}/));
  expect(dialog.getByLabelText('Refund')).toHaveValue('https://a.example/{email}');
  expect(requests.at(-1).body).toMatchObject({
    version: 2,
    postbacks: { ...acme.postbacks, refund: 'https://a.example/{email}' },
  });
});

test('a new key is shown with its call, and only until the dialog closes', async () => {
  const { dialog, press } = await open('Key', { [`POST ${SITE}/networks/{id}/key`]: { key: 'k-123' } });
  await press('Issue a key');
  expect(await dialog.findByLabelText('Key')).toHaveValue('k-123');
  expect(dialog.getByLabelText('How to call it').value).toMatch(/partner\/signups.*Bearer k-123/s);

  await press('Close');
  await userEvent.click(screen.getByRole('button', { name: 'Key' }));
  expect(screen.queryByDisplayValue(/k-123/)).toBeNull();
});

test('a test shows what the network answered', async () => {
  const { dialog, press } = await open('Test', { [`POST ${SITE}/networks/{id}/tests`]: failed });
  expect(dialog.getAllByRole('option').map((option) => option.textContent)).toEqual(['Sale']);
  await press('Send test');
  expect(await dialog.findByText('HTTP 503 Busy')).toBeVisible();
});

test('a failed postback can be sent again', async () => {
  const { requests, press } = await open('Retry', { [`POST ${SITE}/postbacks/{id}/retries`]: undefined });
  await press('Retry');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(requests.filter(({ params }) => Number(params?.id) === 9)).toHaveLength(1);
});
