import { anOffice, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import StaffPage from './staff-page';

const person = {
  roles: ['owner'],
  every_site: false,
  sites: ['kindling.example'],
  status: 'active',
  last_login: null,
  version: 3,
};
const rows = ['Me', 'Iris'].map((name, index) => ({
  ...person,
  id: index + 1,
  name,
  email: `${name}@staff.example`,
}));
const invitation = {
  email: 'iris@staff.example',
  link: 'https://kindling.example/x',
  expires_at: '2026-06-18T12:00:00Z',
};

function open(calls) {
  const requests = fakeApi({ 'GET /api/admin/staff': () => ({ rows, total: 2 }), ...calls });
  renderPage(<StaffPage />, { user: null, office: anOffice({ everywhere: false }) });
  return requests;
}

async function press(name, action) {
  await userEvent.click(
    within(await screen.findByRole('group', { name })).getByRole('button', { name: action }),
  );
  return within(screen.getByRole('dialog'));
}

test("a reset asks first, then shows the link to copy, and is not offered for one's own login", async () => {
  const user = userEvent.setup();
  open({ 'POST /api/admin/staff/{id}/resets': () => invitation });
  await user.click((await press('Iris', 'Reset')).getByRole('button', { name: 'Reset' }));
  await user.click(await screen.findByRole('button', { name: 'Copy link' }));

  expect(await screen.findByText('Copied.')).toBeVisible();
  expect(await navigator.clipboard.readText()).toBe(invitation.link);
  expect(within(screen.getByRole('group', { name: 'Me' })).getAllByRole('button')).toHaveLength(1);
});

test('a refused edit keeps what was chosen, and an owner of one site is not offered every site', async () => {
  const requests = open({
    'PUT /api/admin/staff/{id}': () => new FakeFailure(409, { message: 'Someone else changed this.' }),
  });
  const dialog = await press('Iris', 'Edit');
  await userEvent.click(dialog.getByLabelText(/^Chat/));
  await userEvent.click(dialog.getByRole('button', { name: 'Save' }));

  expect(await dialog.findByRole('alert')).toHaveTextContent('Someone else changed this.');
  expect(requests.at(-1).body).toEqual({
    name: 'Iris',
    roles: ['owner', 'chat'],
    sites: ['kindling.example'],
    version: 3,
  });
  expect(dialog.getByLabelText(/^Chat/)).toBeChecked();
  expect(dialog.queryByLabelText(/^Every site/)).toBeNull();
});

test('a login that has ended says so', async () => {
  open({ 'GET /api/admin/staff': () => new FakeFailure(401, { error: 'staff_login_required' }) });
  expect(await screen.findByRole('button', { name: 'Log in again' })).toBeVisible();
});
