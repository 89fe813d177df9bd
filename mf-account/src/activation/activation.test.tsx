import { CurrentPage } from '@kindling/shared/remote';
import { session } from '@kindling/shared/session';
import { aUser, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../manifest';
import { ActivatePage } from './activate-page';
import { ActivationDonePage } from './done-page';
import ActivationErrorPage from './error-page';
import ActivationPendingPage from './pending-page';

const pages = {
  activate: ActivatePage,
  'activate-done': ActivationDonePage,
  'activate-error': ActivationErrorPage,
};
const used = new FakeFailure(400, { error: 'link_invalid' });
const confirmed = () => screen.findByRole('heading', { name: 'Your e-mail address is confirmed' });

function openLink(user) {
  renderPage(<CurrentPage manifest={manifest} pages={pages} />, {
    path: '/activate?token=abc',
    user,
    manifests: [manifest],
  });
}

test('the link confirms and logs in, and its token leaves the address', async () => {
  const requests = fakeApi({ 'POST /api/activate': { user: aUser() } });
  openLink(null);

  await confirmed();
  expect(requests.map(({ body }) => body)).toEqual([{ token: 'abc' }]);
  expect(location.pathname + location.search).toBe('/activate/done');
  expect(session.user.current?.status).toBe('active');
  expect(screen.getByRole('link', { name: 'Add a photo' })).toHaveAttribute('href', '/profile');
});

test('a used link is no failure for a member who is confirmed', async () => {
  fakeApi({ 'POST /api/activate': used });
  openLink(aUser());
  expect(await confirmed()).toBeVisible();
});

test('after a bad link, a visitor is led through the login back to the resend', async () => {
  fakeApi({ 'POST /api/activate': used });
  openLink(null);

  expect(await screen.findByRole('heading', { name: 'Activation failed' })).toBeVisible();
  expect(screen.getByText('Link expired or invalid, request a new email')).toBeVisible();
  expect(screen.getByRole('link', { name: /Log in/ })).toHaveAttribute(
    'href',
    '/login?next=%2Factivate%2Ferror',
  );
});

test('after a bad link, a member can have a new one sent', async () => {
  const requests = fakeApi({ 'POST /api/activate': used, 'POST /api/activation-mails': undefined });
  openLink(aUser({ status: 'not_confirmed' }));

  await userEvent.click(await screen.findByRole('button', { name: 'Send a new e-mail' }));
  expect(await screen.findByRole('status')).toHaveTextContent('daniel@example.com');
  expect(requests.at(-1).name).toBe('POST /api/activation-mails');
});

test('a failure that says nothing about the link offers to repeat the same request', async () => {
  const answers = [new FakeFailure(429, { error: 'too_many_requests' }), { user: aUser() }];
  const requests = fakeApi({ 'POST /api/activate': () => answers.shift() });
  openLink(null);

  await userEvent.click(await screen.findByRole('button', { name: 'Try again' }));
  await confirmed();
  expect(requests[1].idempotencyKey).toBe(requests[0].idempotencyKey);
});

test('a mistyped address can be corrected', async () => {
  const answers = [
    new FakeFailure(422, { error: 'invalid_fields', fields: { email: 'New email address is invalid.' } }),
    { user: aUser({ status: 'not_confirmed', email: 'dan@gmail.com' }) },
  ];
  const requests = fakeApi({ 'PUT /api/activation-address': () => answers.shift() });
  renderPage(<ActivationPendingPage />, { user: aUser({ status: 'not_confirmed', email: 'dan@gmail' }) });

  await userEvent.click(screen.getByRole('button', { name: 'Wrong address?' }));
  await userEvent.type(screen.getByLabelText('Password'), 'secret{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent('New email address is invalid.');
  await userEvent.click(screen.getByRole('button', { name: 'dan@gmail.com' }));
  await userEvent.click(screen.getByRole('button', { name: 'Send the link here' }));

  expect(await screen.findByRole('status')).toHaveTextContent('A new link is on its way to dan@gmail.com.');
  expect(requests[1].body).toEqual({ email: 'dan@gmail.com', password: 'secret' });
});
