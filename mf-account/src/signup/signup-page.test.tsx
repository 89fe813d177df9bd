import { session } from '@kindling/shared/session';
import { aUser, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { cleanup, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import CompleteSignupPage from './complete-signup-page';
import SignupPage from './signup-page';
import SignupParcel from './signup-parcel';

// The editors have tests of their own.
jest.mock('../profile/signup-steps', () => {
  const Step = ({ onDone }) => <button onClick={onDone}>Continue</button>;
  return { PhotoStep: Step, AboutStep: Step, PersonalStep: Step };
});

const user = aUser({ status: 'not_confirmed' });
const refusal = (fields) => new FakeFailure(422, { error: 'invalid_fields', fields });
const submit = () => userEvent.click(screen.getByRole('button', { name: 'Create account' }));

const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));
const heading = (name) => screen.findByRole('heading', { name });
const visit = (path = '/signup', more = {}) => renderPage(<SignupPage />, { user: null, path, ...more });

async function skipAll() {
  for (let step = 0; step < 3; step++) await press('Skip');
}

beforeEach(() => sessionStorage.clear());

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
  await skipAll();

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

test('someone who arrives logged in is sent to the members', () => {
  renderPage(<SignupPage />, { path: '/signup' });
  expect(location.pathname).toBe('/members');
});

test('the modal closes when a link leads out of it', async () => {
  renderPage(<SignupParcel />, { user });
  session.modals.open({ parcel: 'signup', props: {} });
  await userEvent.click(screen.getByRole('link', { name: 'Browse members' }));
  expect(session.modals.current).toBeUndefined();
  expect(location.pathname).toBe('/members');
});

test('on a phone, the page ends in the one modal that asks to confirm the address', async () => {
  const width = jest.replaceProperty(window, 'innerWidth', 390);
  fakeApi({ 'POST /api/signup': { user } });
  visit();
  await submit();
  await skipAll();

  await waitFor(() => expect(location.pathname).toBe('/members'));
  expect(screen.queryByText(/Check your inbox/)).not.toBeInTheDocument();
  expect(session.modals.current?.parcel).toBe('signup');
  width.restore();
});

test.each([
  ['Username', 'name', 'A username cannot start with @.'],
  ['Username', 'name', 'Your username cannot be your e-mail address.'],
  ['E-mail', 'email', 'This email address already owns an account on this website.'],
  ['Day', 'date_of_birth', 'Enter your date of birth (18+)'],
])('%s shows the fault of %s: %s', async (label, field, message) => {
  fakeApi({ 'POST /api/signup': refusal({ [field]: message }) });
  visit();
  await submit();
  await waitFor(() => expect(screen.getByLabelText(label)).toHaveAccessibleDescription(message));
});

test('a reload keeps the draft but not the password, and later the step', async () => {
  fakeApi({ 'POST /api/signup': { user } });
  visit();
  await fillIn();
  expect(JSON.stringify(Object.values(sessionStorage))).not.toContain('warm embers');
  cleanup();
  visit();
  expect(screen.getByLabelText('Username')).toHaveValue('Daniel');
  expect(screen.getByLabelText('Month')).toHaveValue('3');
  expect(screen.getByLabelText('A man')).toBeChecked();
  expect(screen.getByLabelText('Password')).toHaveValue('');

  await submit();
  await press('Continue');
  cleanup();
  visit('/signup', { user });
  expect(await heading('Tell us about yourself')).toHaveAccessibleDescription('Step 3 of 4');
  expect(JSON.stringify(Object.values(sessionStorage))).not.toContain('daniel@example.com');
});

test('a browser with push is asked first', async () => {
  const requestPermission = jest.fn().mockResolvedValue('default');
  Object.assign(globalThis, { Notification: { permission: 'default', requestPermission } });
  fakeApi({ 'POST /api/signup': { user } });
  function WithPush() {
    useState(() => session.push.connect(Promise.resolve({})));
    return <SignupPage />;
  }
  renderPage(<WithPush />, { user: null });
  await submit();

  const title = await heading('Never miss a message');
  expect(title).toHaveAccessibleDescription('Step 2 of 5');
  await waitFor(() => expect(title).toHaveFocus());
  await press('Turn on notifications');
  expect(await heading('Add a photo')).toBeVisible();
  expect(requestPermission).toHaveBeenCalledTimes(1);
});

test('a slip in the address gets a suggestion once the field is left', async () => {
  visit();
  await userEvent.type(screen.getByLabelText('E-mail'), 'dan@gmial.com');
  expect(screen.queryByText(/Did you mean/)).not.toBeInTheDocument();
  await userEvent.tab();
  await press('dan@gmail.com');
  expect(screen.getByLabelText('E-mail')).toHaveValue('dan@gmail.com');
  expect(screen.queryByText(/Did you mean/)).not.toBeInTheDocument();
});

test('a pasted date fills all three parts', async () => {
  visit();
  await userEvent.click(screen.getByLabelText('Day'));
  await userEvent.paste('11 May 1975');
  const values = ['Day', 'Month', 'Year'].map((label) => screen.getByLabelText(label).value);
  expect(values).toEqual(['11', '5', '1975']);
});

describe('what a lander hands over', () => {
  const path = '/signup?to=7&message=Hello&gender=female&looking_for=robots&region=UT&liked=3,x,4';
  const manifests = [{ routes: [{ name: 'signup-matches', path: '/signup-matches' }] }];
  const recipient = (fictional) => ({ profile: { id: 7, name: 'Noor', main_image: null, fictional } });

  test('is shown with its cost, sent as edited, and leads to the matches', async () => {
    const requests = fakeApi({
      'GET /api/members/{id}': recipient(false),
      'POST /api/signup': { user, message_sent: true },
    });
    visit(path, { manifests });
    await userEvent.type(await screen.findByLabelText('Your message'), ' you');
    cleanup();
    visit(path, { manifests });
    expect(await screen.findByLabelText('Your message')).toHaveAccessibleDescription(/costs 2 credits/);
    await submit();
    await skipAll();

    expect(requests.at(-1).body).toMatchObject({
      signup_recipient: 7,
      signup_message: 'Hello you',
      gender: 'female',
      looking_for: null,
      countryregion: 'UT',
    });
    expect(screen.getByText('Your message has been sent.')).toBeVisible();
    expect(screen.getByRole('link', { name: 'See who suits you' })).toHaveAttribute(
      'href',
      '/signup-matches?liked=3%2C4',
    );
  });

  test('labels a fictional recipient, and leaves the message as a chat draft', async () => {
    fakeApi({ 'GET /api/members/{id}': recipient(true), 'POST /api/signup': { user, message_sent: false } });
    visit(path);
    expect(await screen.findByText('Noor is a fictional profile.')).toBeVisible();
    await submit();
    await skipAll();

    expect(screen.getByRole('link', { name: 'Open the chat' })).toHaveAttribute('href', '/members/7/chat');
    expect(sessionStorage.getItem(`chat.${user.profile.id}.draft.7`)).toBe('"Hello"');
  });
});

describe('an invite-only site', () => {
  const settings = { may_sign_up: false };
  const check = ({ query }) => (query.code === 'GOOD' ? undefined : refusal({ invite: 'Code not found' }));

  test('asks for a code in place of the form', async () => {
    fakeApi({ 'GET /api/invite': check });
    visit('/signup', { settings });
    expect(await heading('This site is invite-only')).toBeVisible();
    await userEvent.type(screen.getByLabelText('Invite code'), 'GOO{Enter}');
    expect(await screen.findByRole('alert')).toHaveTextContent('Code not found');
    expect(screen.queryByLabelText('Username')).not.toBeInTheDocument();
    await userEvent.type(screen.getByLabelText('Invite code'), 'D{Enter}');
    expect(await screen.findByLabelText('Username')).toBeVisible();
  });

  test('takes the code of the link, and loses nothing if it runs out meanwhile', async () => {
    const requests = fakeApi({
      'GET /api/invite': check,
      'POST /api/signup': refusal({ invite: 'Code already used' }),
    });
    visit('/signup?invite=GOOD', { settings });
    await userEvent.type(await screen.findByLabelText('Password'), 'warm embers');
    await submit();

    expect(await screen.findByLabelText('Invite code')).toHaveAccessibleDescription('Code already used');
    expect(requests.at(-1).body.invite).toBe('GOOD');
    await press('Continue');
    expect(await screen.findByLabelText('Password')).toHaveValue('warm embers');
  });
});

describe("a partner's link", () => {
  const open = () =>
    renderPage(<CompleteSignupPage />, {
      user: null,
      path: '/complete-signup?token=abc',
      settings: { may_sign_up: false },
    });

  test('asks for all but the address, and goes on to the next steps', async () => {
    const requests = fakeApi({
      'GET /api/complete-signup': { email: 'lead@example.com' },
      'POST /api/signup': { user: aUser() },
    });
    open();
    expect(await screen.findByLabelText('E-mail')).toHaveAttribute('readonly');
    await submit();
    await waitFor(() => expect(location.pathname).toBe('/signup'));
    expect(requests.find(({ name }) => name === 'POST /api/signup').body).toMatchObject({
      email: 'lead@example.com',
      partner_token: 'abc',
    });

    cleanup();
    visit('/signup', { user: aUser() });
    await skipAll();
    expect(await heading('You’re all set')).toBeVisible();
  });

  test('says so when it no longer works', async () => {
    fakeApi({ 'GET /api/complete-signup': new FakeFailure(400, { error: 'link_invalid' }) });
    open();
    expect(await heading('This link has expired or was already used')).toBeVisible();
  });
});
