import { anOffice, fakeApi, renderPage } from '@kindling/shared/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../manifest';
import MemberPage from './member-page';

const at = '2026-06-15T12:00:00Z';
const profile = { name: 'Ann', gender: 'female', looking_for: 'male', country: 'NL', about: '', photos: [] };
const account = {
  email: 'ann@example.com',
  confirmed: true,
  language: 'nl',
  credits: 10,
  joined_at: at,
  active_at: at,
  mail_stopped_by: [],
  erase_at: null,
};
const none = () => ({ rows: [], total: 0 });

function openAs(role) {
  const requests = fakeApi({
    'GET /api/admin/sites/{site}/members/{id}': () => ({ id: 5, status: 'active', profile, account }),
    'GET /api/admin/sites/{site}/members/{id}/ledger': none,
    'GET /api/admin/sites/{site}/members/{id}/reports': none,
    'GET /api/admin/sites/{site}/sanctions': none,
    'POST /api/admin/sites/{site}/members/{id}/grants': () => undefined,
  });
  const office = anOffice();
  office.staff = { ...office.staff, roles: [role] };
  renderPage(<MemberPage />, { user: null, office, path: '/admin/members/5', manifests: [manifest] });
  return requests;
}

test('finance grants credits with a reason, and cannot erase', async () => {
  const requests = openAs('finance');
  await userEvent.click(await screen.findByRole('button', { name: 'Grant credits' }));
  await userEvent.type(screen.getByLabelText('Credits'), ' 25 ');
  await userEvent.type(screen.getByLabelText('Reason'), 'Outage');
  await userEvent.click(screen.getByRole('button', { name: 'Grant' }));
  expect(await screen.findByText('Credits granted: 25.')).toBeVisible();
  expect(requests.find(({ body }) => body).body).toEqual({ credits: 25, reason: 'Outage' });
  expect(screen.queryByRole('button', { name: 'Erase' })).toBeNull();
});

test('a moderator sees reports and sanctions, and nothing of the books', async () => {
  openAs('moderator');
  expect(await screen.findByText('No reports.')).toBeVisible();
  expect(await screen.findByText('No sanctions.')).toBeVisible();
  expect(screen.queryByRole('link', { name: 'Ledger' })).toBeNull();
  expect(screen.queryByRole('button', { name: 'Grant credits' })).toBeNull();
});
