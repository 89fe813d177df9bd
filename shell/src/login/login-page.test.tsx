import { fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { LoginPage } from './login-page';

const routes = [{ name: 'reset-password', path: '/reset-password', layout: 'default', access: 'anyone' }];

test.each([
  [401, 'Login failed, please try again'],
  [429, 'Too many incorrect attempts, account blocked for 15 min.'],
])('a refusal with %i is shown, and the address goes along to the reset', async (status, message) => {
  fakeApi({ 'POST /api/user.php': new FakeFailure(status, { message }) });
  renderPage(<LoginPage />, { path: '/login', user: null, manifests: [{ routes }] });
  await userEvent.type(screen.getByLabelText('E-mail'), 'ann@example.com');
  await userEvent.type(screen.getByLabelText('Password'), 'wrong{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent(message);

  await userEvent.click(screen.getByRole('link', { name: 'Forgot your password?' }));
  expect(location.pathname + location.search).toBe('/reset-password');
  expect(history.state.usr).toEqual({ email: 'ann@example.com' });
});
