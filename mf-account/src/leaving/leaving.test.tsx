import { CurrentPage } from '@kindling/shared/remote';
import { session } from '@kindling/shared/session';
import { aUser, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../manifest';
import { DeletePage } from './delete-page';
import { DeletedPage } from './deleted-page';
import { LeavingSection } from './leaving-section';
import { ReactivatePage } from './reactivate-page';

const pages = {
  'delete-account': DeletePage,
  'account-deleted': DeletedPage,
  reactivate: ReactivatePage,
  settings: LeavingSection,
  notifications: () => null,
};
const payments = {
  routes: [{ name: 'transactions', path: '/transactions/{id}', layout: 'default', access: 'members' }],
};
const order = { id: 'abc', credits: 25, unspent_credits: 12, until: '2026-07-01T12:00:00Z' };
const stakes = { credits: 12, withdrawable_orders: [order], discount: 30 };

const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));

function open(path, user) {
  renderPage(<CurrentPage manifest={manifest} pages={pages} />, {
    path,
    user,
    manifests: [manifest, payments],
  });
}

async function giveReason(reason, answers = {}, user = aUser()) {
  const requests = fakeApi({ 'GET /api/account/deletion': stakes, ...answers });
  open('/settings/delete-account', user);
  await userEvent.click(await screen.findByRole('radio', { name: reason }));
  await press('Continue');
  return requests;
}

test('a reason is asked for', async () => {
  fakeApi({ 'GET /api/account/deletion': stakes });
  open('/settings/delete-account', aUser());
  await press('Continue');
  expect(screen.getByRole('alert')).toHaveTextContent('Choose a reason to continue.');
});

test('one click declines the offer, and the last step shows what is lost before it deletes', async () => {
  const requests = await giveReason('It is too expensive', {
    'POST /api/account/deletion': { erase_at: '2026-07-04T12:00:00Z' },
    'GET /api/user.php': new FakeFailure(403, { error: 'authentication_required' }),
  });
  await press('No thanks, continue deleting');
  expect(screen.getByText('You will lose 12 credits.')).toBeVisible();
  expect(screen.getByText(/money back for 12 unspent credits/)).toBeVisible();
  expect(screen.getByRole('link', { name: 'View the order' })).toHaveAttribute('href', '/transactions/abc');

  await press('Delete my account');
  expect(await screen.findByRole('heading', { name: 'Your account is deleted' })).toBeVisible();
  expect(screen.getByText(/within 14 days/)).toBeVisible();
  expect(screen.getByText(/erased on .*July.* 2026/)).toBeVisible();
  expect(requests.map(({ body }) => body)).toContainEqual({ reason: 'too_expensive' });
  await waitFor(() => expect(session.user.current).toBeNull());
});

test('taking the discount claims it and leads to the bundles', async () => {
  const claim = jest.fn(() => ({}));
  await giveReason('It is too expensive', { 'POST /api/account/stay-discount': claim });
  expect(await screen.findByRole('heading', { name: 'Stay and get 30% off?' })).toBeVisible();
  await press('Get the discount');
  await waitFor(() => expect(location.pathname).toBe('/credits'));
  expect(claim).toHaveBeenCalledTimes(1);
});

test('a break can be taken by going invisible', async () => {
  const requests = await giveReason('I need a break', {
    'PATCH /api/account': { user: aUser({ invisible: true }) },
  });
  await press('Make me invisible');
  await waitFor(() => expect(session.user.current.invisible).toBe(true));
  expect(requests.at(-1).body).toEqual({ invisible: true });
});

test('too many mails leads to the notification settings', async () => {
  await giveReason('I get too many e-mails');
  await press('Choose my notifications');
  await waitFor(() => expect(location.pathname).toBe('/notifications'));
});

test.each([
  ['I need a break', aUser({ invisible: true })],
  ['It is too expensive', aUser()],
])('nothing is offered that the member has or cannot get: %s', async (reason, user) => {
  const nothing = { credits: 0, withdrawable_orders: [], discount: 0 };
  await giveReason(reason, { 'GET /api/account/deletion': nothing }, user);
  expect(await screen.findByRole('button', { name: 'Delete my account' })).toBeVisible();
  expect(screen.queryByText(/You will lose/)).not.toBeInTheDocument();
});

test('the mailed link restores only on a click', async () => {
  const requests = fakeApi({ 'POST /api/reactivate': { user: aUser() } });
  open('/reactivate?token=abc', null);
  await screen.findByRole('heading', { name: 'Restore your account' });
  expect(requests).toEqual([]);
  await press('Restore my account');
  await waitFor(() => expect(location.pathname).toBe('/members'));
  expect(requests.map(({ body }) => body)).toEqual([{ token: 'abc' }]);
});

test('a link that has ended points to the login', async () => {
  fakeApi({ 'POST /api/reactivate': new FakeFailure(400, { error: 'link_invalid' }) });
  open('/reactivate?token=abc', null);
  await press('Restore my account');
  expect(await screen.findByRole('link', { name: 'Log in' })).toHaveAttribute('href', '/login');
});

test('a refused download says why', async () => {
  const refusal = { error: 'too_many_requests', message: 'Try again later.' };
  globalThis.fetch = jest
    .fn()
    .mockResolvedValue({ ok: false, status: 429, json: () => Promise.resolve(refusal) });
  renderPage(<LeavingSection />, { user: aUser(), manifests: [manifest] });
  await press('Download my data');
  expect(await screen.findByRole('alert')).toHaveTextContent('Try again later.');
});
