import { anOffice, fakeApi, renderPage } from '@kindling/shared/testing';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../../manifest';
import DebitsPage from './debits-page';

const SUMMARY = { creditor: null, obstacle: null, limit: 10_000, due: { count: 2, amount: 2998 }, blocks: 0 };
const DEBIT = {
  id: 7,
  reference: 'DD23456789ABCD',
  signed_at: '2026-06-15T12:00:00Z',
  member_id: 4,
  member: 'Robin',
  iban: 'NL•• •••• 4300',
  amount: 999,
  status: 'exported',
  collect_on: '2026-06-18',
};

function open(answers) {
  const requests = fakeApi({
    'GET /api/admin/sites/{site}/debit-summary': SUMMARY,
    'GET /api/admin/sites/{site}/debit-batches': { rows: [], total: 0 },
    'GET /api/admin/sites/{site}/debits': { rows: [DEBIT], total: 1 },
    ...answers,
  });
  renderPage(<DebitsPage />, { office: anOffice(), manifests: [manifest] });
  return requests;
}

async function confirm(name) {
  await userEvent.click(await screen.findByRole('button', { name }));
  await userEvent.click(within(screen.getByRole('dialog')).getByRole('button', { name }));
}

test('exporting asks first, and then saves the file', async () => {
  Object.assign(URL, { createObjectURL: () => 'blob:batch', revokeObjectURL: () => undefined });
  const click = jest.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => undefined);
  open({
    'POST /api/admin/sites/{site}/debit-batches': { id: 3 },
    'GET /api/admin/sites/{site}/debit-batches/{id}/file': { name: 'BATCH1.xml', xml: '<Document/>' },
  });
  await confirm('Export due debits');
  await waitFor(() => expect(click.mock.contexts.map(({ download }) => download)).toEqual(['BATCH1.xml']));
});

test('an entered return shows as a block that can be lifted', async () => {
  let debit = DEBIT;
  open({
    'GET /api/admin/sites/{site}/debits': () => ({ rows: [debit], total: 1 }),
    'POST /api/admin/sites/{site}/debits/{id}/return': () =>
      void (debit = { ...DEBIT, status: 'returned', blocking: true }),
    'DELETE /api/admin/sites/{site}/debits/{id}/block': () => void (debit = { ...debit, blocking: false }),
  });
  await confirm('Enter return');
  await confirm('Lift block');
  await waitFor(() => expect(screen.queryByRole('button', { name: 'Lift block' })).toBeNull());
  expect(screen.getByRole('cell', { name: 'Returned' })).toBeVisible();
});
