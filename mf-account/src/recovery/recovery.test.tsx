import { session } from '@kindling/shared/session';
import { aUser, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../manifest';
import { MailChangePage } from './mail-change-page';
import { NewPasswordPage } from './new-password-page';
import { ResetRequestPage } from './reset-request-page';

const LINK_INVALID = 'Link expired or invalid, request a new email';
const expired = new FakeFailure(400, { error: 'link_invalid', message: LINK_INVALID });
const wrong = (fields) => new FakeFailure(422, { error: 'invalid_fields', fields });
const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));

function open(page, user = null) {
  renderPage(page, { path: '/mailed?token=abc', user, manifests: [manifest] });
}

describe('asking for a reset', () => {
  test('an unknown address is marked until it is corrected, and then the link is sent', async () => {
    const answers = [wrong({ email: 'E-mail address not found' }), undefined];
    const requests = fakeApi({ 'POST /api/password-resets': () => answers.shift() });
    open(<ResetRequestPage />);
    const field = screen.getByLabelText('E-mail');
    await userEvent.type(field, 'ann@example.co');
    await press('Send the link');

    await waitFor(() => expect(field).toHaveFocus());
    expect(field).toHaveAccessibleDescription('E-mail address not found');
    await userEvent.type(field, 'm');
    expect(screen.queryByRole('alert')).toBeNull();
    await press('Send the link');

    expect(await screen.findByRole('heading', { name: 'Check your inbox' })).toBeVisible();
    expect(requests.at(-1).body).toEqual({ email: 'ann@example.com' });
  });

  test('a member finds their address filled in, and is told of the daily limit', async () => {
    const message = 'Too many password reset emails sent, please try again tomorrow.';
    const requests = fakeApi({ 'POST /api/password-resets': new FakeFailure(429, { message }) });
    open(<ResetRequestPage />, aUser());
    await press('Send the link');
    expect(await screen.findByRole('alert')).toHaveTextContent(message);
    expect(requests[0].body).toEqual({ email: 'daniel@example.com' });
  });
});

describe('the reset link', () => {
  const owner = { 'POST /api/password-resets/check': { email: 'daniel@example.com' } };

  test('it takes the new password twice, logs in, and leaves the address', async () => {
    const answers = [
      wrong({ password_repeat: 'The entered passwords are not the same.' }),
      { user: aUser() },
    ];
    const requests = fakeApi({ ...owner, 'POST /api/password-resets/do': () => answers.shift() });
    open(<NewPasswordPage />);
    await userEvent.type(await screen.findByLabelText('New password'), 'lantern7');
    await userEvent.type(screen.getByLabelText('Repeat the new password'), 'lantern{Enter}');
    expect(await screen.findByRole('alert')).toHaveTextContent('The entered passwords are not the same.');

    await userEvent.type(screen.getByLabelText('Repeat the new password'), '7{Enter}');
    await waitFor(() => expect(location.pathname + location.search).toBe('/members'));
    expect(requests.at(-1).body).toEqual({ token: 'abc', password: 'lantern7', password_repeat: 'lantern7' });
    expect(session.user.current?.email).toBe('daniel@example.com');
  });

  test('one that has expired says so before anything is typed', async () => {
    fakeApi({ 'POST /api/password-resets/check': expired });
    open(<NewPasswordPage />);
    expect(await screen.findByRole('heading', { name: LINK_INVALID })).toBeVisible();
    expect(screen.getByRole('link', { name: 'Request a new link' })).toHaveAttribute(
      'href',
      '/reset-password',
    );
  });

  test('one that expires while the form is open leads to a new one too', async () => {
    fakeApi({ ...owner, 'POST /api/password-resets/do': expired });
    open(<NewPasswordPage />);
    await press('Save and log in');
    expect(await screen.findByRole('link', { name: 'Request a new link' })).toBeVisible();
  });
});

describe('the link to a new address', () => {
  test('after a failure it repeats the same request, and the member has the new address', async () => {
    const email = 'new@example.com';
    const answers = [new FakeFailure(429), { email }];
    const requests = fakeApi({
      'POST /api/mail-change/do': () => answers.shift(),
      'GET /api/user.php': { user: aUser({ email }) },
    });
    open(<MailChangePage />, aUser());
    await press('Try again');

    expect(await screen.findByRole('heading', { name: 'Your e-mail address is changed' })).toBeVisible();
    expect(requests[1]).toMatchObject({ body: { token: 'abc' }, idempotencyKey: requests[0].idempotencyKey });
    expect(session.user.current?.email).toBe(email);
  });

  test.each([
    ['link_invalid', LINK_INVALID],
    ['email_taken', 'This email address already owns an account on this website.'],
  ])('the refusal %s is explained', async (error, message) => {
    fakeApi({ 'POST /api/mail-change/do': new FakeFailure(400, { error, message }) });
    open(<MailChangePage />);
    expect(await screen.findByText(message)).toBeVisible();
    expect(screen.getByRole('link', { name: 'Login' })).toHaveAttribute('href', '/settings');
  });
});
