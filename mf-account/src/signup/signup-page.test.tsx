import { session } from '@kindling/shared/session';
import { aUser, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { SignupPage } from './signup-page';
import { SignupParcel } from './signup-parcel';

const user = aUser({ status: 'not_confirmed' });
const refusal = (fields) => new FakeFailure(422, { error: 'invalid_fields', fields });
const submit = () => userEvent.click(screen.getByRole('button', { name: 'Create account' }));

async function fillIn({ choose = true } = {}) {
  if (choose) {
    await userEvent.click(screen.getByLabelText('A man'));
    await userEvent.click(screen.getByLabelText('Women'));
  }
  const typed = {
    Username: 'Daniel',
    'E-mail': 'daniel@example.com',
    Password: 'warm embers',
    Day: ' 5 ',
    Year: '1990 ',
  };
  for (const [label, text] of Object.entries(typed)) {
    await userEvent.click(screen.getByLabelText(label));
    await userEvent.paste(text);
  }
  await userEvent.selectOptions(screen.getByLabelText('Month'), 'March');
}

test('signing up logs in, and asks to confirm the address', async () => {
  const requests = fakeApi({ 'POST /api/signup': { user } });
  renderPage(<SignupPage />, { user: null, path: '/signup' });
  await fillIn();
  await submit();

  expect(await screen.findByRole('heading', { level: 1, name: /Check your inbox/ })).toBeVisible();
  expect(screen.getByText('daniel@example.com')).toBeVisible();
  expect(session.user.current).toEqual(user);
  expect(requests[0].body).toEqual({
    gender: 'male',
    looking_for: 'female',
    name: 'Daniel',
    email: 'daniel@example.com',
    password: 'warm embers',
    date_of_birth: '1990-03-05',
  });
});

test('every wrong field has its message until it is edited, and the first has the focus', async () => {
  fakeApi({
    'POST /api/signup': refusal({ date_of_birth: 'Invalid date of birth.', email: 'Invalid email' }),
  });
  renderPage(<SignupPage />, { user: null });
  await fillIn();
  await submit();

  const email = screen.getByLabelText('E-mail');
  await waitFor(() => expect(email).toHaveFocus());
  expect(email).toHaveAccessibleDescription('Invalid email');
  expect(screen.getByLabelText('Password')).toHaveValue('warm embers');

  await userEvent.type(email, 'x');
  expect(email).not.toHaveAccessibleDescription();
  expect(screen.getByLabelText('Year')).toHaveAccessibleDescription('Invalid date of birth.');
});

test('a missing choice is named beside the other faults', async () => {
  const requests = fakeApi({
    'POST /api/signup': refusal({
      gender: 'Choose who you are.',
      looking_for: 'Choose who you are looking for.',
      name: 'Taken',
    }),
  });
  renderPage(<SignupPage />, { user: null });
  await fillIn({ choose: false });
  await submit();

  const messages = (await screen.findAllByRole('alert')).map((alert) => alert.textContent);
  expect(messages).toEqual(['Choose who you are.', 'Choose who you are looking for.', 'Taken']);
  await waitFor(() => expect(screen.getByLabelText('A woman')).toHaveFocus());
  expect(requests[0].body).toMatchObject({ gender: null, looking_for: null });
});

test('a refusal that is about no field is shown too', async () => {
  fakeApi({ 'POST /api/signup': new FakeFailure(429, { error: 'too_many_requests', message: 'Wait.' }) });
  renderPage(<SignupPage />, { user: null });
  await submit();
  expect(await screen.findByRole('alert')).toHaveTextContent('Wait.');
});

test('the small print names the age and fictional profiles, and no terms that cannot be read', () => {
  renderPage(<SignupPage />, { user: null, settings: { min_age: 21 } });
  expect(screen.getByRole('group', { name: 'Date of birth (21+)' })).toBeVisible();
  expect(screen.getByText(/Adults only \(21\+\)\. Some profiles are fictional/)).not.toHaveTextContent(
    'terms',
  );
});

test('the terms and the privacy policy are linked where the site has them', () => {
  const routes = ['terms', 'privacy'].map((page) => ({ name: `pages-${page}`, path: `/pages/${page}` }));
  renderPage(<SignupPage />, { user: null, manifests: [{ routes }] });
  expect(screen.getByRole('link', { name: 'terms' })).toHaveAttribute('href', '/pages/terms');
  expect(screen.getByRole('link', { name: 'privacy policy' })).toHaveAttribute('href', '/pages/privacy');
});

test('an invite-only site says so in place of the form', () => {
  renderPage(<SignupPage />, { user: null, settings: { may_sign_up: false } });
  expect(screen.getByRole('heading', { name: 'This site is invite-only' })).toBeVisible();
  expect(screen.queryByLabelText('Username')).not.toBeInTheDocument();
});

test('someone who arrives logged in is sent to the members', () => {
  renderPage(<SignupPage />, { path: '/signup' });
  expect(location.pathname).toBe('/members');
});

test('the modal closes when a link leads out of it', async () => {
  renderPage(<SignupParcel />, { user });
  session.modals.open({ parcel: 'signup', props: {} });
  await userEvent.click(screen.getByRole('link', { name: 'Add a photo' }));
  expect(session.modals.current).toBeUndefined();
  expect(location.pathname).toBe('/profile');
});

test('on a phone, the page ends in the one modal that asks to confirm the address', async () => {
  const width = jest.replaceProperty(window, 'innerWidth', 390);
  fakeApi({ 'POST /api/signup': { user } });
  renderPage(<SignupPage />, { user: null, path: '/signup' });
  await fillIn();
  await submit();

  await waitFor(() => expect(location.pathname).toBe('/members'));
  expect(screen.queryByText(/Check your inbox/)).not.toBeInTheDocument();
  expect(session.modals.current?.parcel).toBe('signup');
  width.restore();
});
