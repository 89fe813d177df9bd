import { anOffice, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import AuditPage from './audit-page';

const entry = {
  id: 1,
  at: '2026-06-15T12:00:00Z',
  actor: 'The moderator',
  site: 'kindling.example',
  site_id: 1,
  action: 'Ban a member',
  subject: null,
  details: '<b>Spam</b>',
  call: 'POST /api/admin/bans',
};

function open(answer = () => ({ rows: [entry], total: 60 })) {
  const requests = fakeApi({ 'GET /api/admin/audit-log': answer });
  renderPage(<AuditPage />, { user: null, office: anOffice() });
  return requests;
}

test("an entry shows in the site's time, and its text stays text", async () => {
  open();
  expect(await screen.findByRole('cell', { name: '15 Jun 2026, 14:00' })).toBeVisible();
  expect(screen.getByRole('cell', { name: '<b>Spam</b>' })).toBeVisible();
});

test('a filter goes back to the first page, and the export follows it', async () => {
  const requests = open();
  await userEvent.click(await screen.findByRole('button', { name: 'Next page' }));
  expect(await screen.findByText('60 in all · page 2 of 3')).toBeVisible();

  await userEvent.selectOptions(screen.getByLabelText('Kind'), 'Changes');
  await userEvent.type(screen.getByRole('searchbox'), 'ban');
  await waitFor(() => expect(requests.at(-1).query).toEqual({ calendar: '1', kind: 'changes', q: 'ban' }));
  expect(screen.getByRole('link', { name: 'Export to CSV' })).toHaveAttribute(
    'href',
    '/api/admin/audit-log?calendar=1&format=csv&kind=changes&q=ban',
  );
});

test('a log that did not load can be asked for again', async () => {
  const answers = [new FakeFailure(429), { rows: [], total: 0 }];
  open(() => answers.shift());
  await userEvent.click(await screen.findByRole('button', { name: 'Try again' }));
  expect(await screen.findByText('Nothing in the log fits.')).toBeVisible();
});
