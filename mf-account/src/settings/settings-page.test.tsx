import { session } from '@kindling/shared/session';
import { aProfile, aUser, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../manifest';
import { SettingsPage } from './settings-page';

const aPhoto = (id) => ({ id, filename: `${id}.webp`, thumb_filename: `${id}-thumb.webp` });
const aLogin = (id, browser, system) => ({
  id,
  browser,
  system,
  handheld: false,
  last_used: '2026-06-14T12:00:00Z',
  current: id === 1,
});
const LOGINS = [aLogin(1, 'Firefox', 'Linux'), aLogin(2, 'Safari', 'iPhone'), aLogin(3, null, null)];
const OWN_PROFILE = {
  location: { country: 'NL', region: null, city: null },
  sexuality: null,
  interests: [],
  sensitive_consent: false,
};
const wrong = (fields) => new FakeFailure(422, { error: 'invalid_fields', fields });
const press = async (name, area = screen) => userEvent.click(await area.findByRole('button', { name }));
const section = (name) => within(screen.getByRole('region', { name }));
const sent = (requests, name) => requests.filter((request) => request.name === name);

async function open(answers = {}, situation = {}) {
  const requests = fakeApi({
    'GET /api/mail-change': { pending: null },
    'GET /api/logins': { logins: LOGINS },
    'GET /api/blocks': { profiles: [] },
    'GET /api/photos': { photos: [aPhoto(8), aPhoto(7)], limit: 3, withheld: [] },
    'GET /api/profile': { profile: OWN_PROFILE },
    'GET /api/regions.php': { regions: { NL: [] } },
    'GET /api/chats.php': { chats: [], unread_messages: 0 },
    'GET /api/likes.php': { profiles: [], liked_by: [], new_likes: 0 },
    'PATCH /api/account': ({ body }) => ({ user: aUser(body) }),
    ...answers,
  });
  renderPage(<SettingsPage />, { path: '/settings', manifests: [manifest], ...situation });
  await waitFor(() => expect(screen.queryAllByText('Loading')).toEqual([]));
  return requests;
}

test('every link of the contents has its section, and notifications have their own page', async () => {
  await open();
  for (const link of within(screen.getByRole('navigation')).getAllByRole('link')) {
    expect(screen.getByRole('region', { name: link.textContent })).toHaveAttribute('id', link.hash.slice(1));
  }
  expect(screen.getByRole('link', { name: 'Change notifications' })).toHaveAttribute(
    'href',
    '/notifications',
  );
});

test.each([
  ['Invisible mode', 'invisible'],
  ['Privacy mode', 'privacy'],
  ['Show me on public pages', 'public_pages'],
  ['Hide fictional profiles', 'hide_fictional'],
])('%s is saved at once', async (label, name) => {
  const requests = await open({}, { settings: { has_fictional_profiles: true } });
  await userEvent.click(screen.getByRole('switch', { name: label, checked: false }));
  await waitFor(() => expect(session.user.current[name]).toBe(true));
  expect(screen.getByRole('switch', { name: label })).toBeChecked();
  expect(sent(requests, 'PATCH /api/account').map(({ body }) => body)).toEqual([{ [name]: true }]);
  expect(sent(requests, 'GET /api/chats.php')).toHaveLength(name === 'hide_fictional' ? 1 : 0);
});

test('a switch that cannot be saved goes back, and says why', async () => {
  await open({ 'PATCH /api/account': new FakeFailure(429, { message: 'Please wait.' }) });
  await userEvent.click(screen.getByRole('switch', { name: 'Invisible mode' }));
  await waitFor(() => expect(screen.getByRole('switch', { name: 'Invisible mode' })).not.toBeChecked());
  expect(session.toasts.shown[0].text).toBe('Please wait.');
});

test('a switch without effect says so, or is left out', async () => {
  await open(
    {},
    { user: aUser({ public_pages: true, privacy: true }), settings: { has_fictional_profiles: false } },
  );
  expect(screen.getByRole('switch', { name: /public pages/ })).toHaveAccessibleDescription(/no public page/);
  expect(screen.queryByRole('switch', { name: 'Hide fictional profiles' })).toBeNull();
});

test('a new address waits to be confirmed, and can be called off', async () => {
  let pending = null;
  const refusals = [
    'New email address is invalid.',
    'This email address already owns an account on this website.',
  ];
  const left = [...refusals];
  const requests = await open({
    'GET /api/mail-change': () => ({ pending }),
    'POST /api/mail-change': ({ body }) =>
      left.length > 0 ? wrong({ email: left.shift() }) : { pending: (pending = body.email) },
    'DELETE /api/mail-change': () => void (pending = null),
  });
  await press('Change e-mail address');
  const dialog = within(screen.getByRole('dialog'));
  await userEvent.type(dialog.getByLabelText('New e-mail address'), 'a@b.nl');
  await userEvent.type(dialog.getByLabelText('Password'), 'secret');
  for (const message of refusals) {
    await press('Send the link', dialog);
    expect(await dialog.findByText(message)).toBeVisible();
  }
  await press('Send the link', dialog);

  expect(await screen.findByText('a@b.nl')).toBeVisible();
  expect(sent(requests, 'POST /api/mail-change').at(-1).body).toEqual({
    email: 'a@b.nl',
    password: 'secret',
  });
  await press('Cancel');
  await waitFor(() => expect(screen.queryByText('a@b.nl')).toBeNull());
});

test('a slip in the new address gets a suggestion', async () => {
  await open({});
  await press('Change e-mail address');
  const field = screen.getByLabelText('New e-mail address');
  await userEvent.type(field, 'a@gmial.com{Tab}');
  await press('a@gmail.com');
  expect(field).toHaveValue('a@gmail.com');
});

test('a password change names a wrong old one, and then leaves only this device', async () => {
  const answers = [wrong({ old_password: 'Please check your old password.' }), undefined];
  const requests = await open({
    'PUT /api/account/password': () => answers.shift(),
    'GET /api/logins': () => ({ logins: answers.length > 0 ? LOGINS : LOGINS.slice(0, 1) }),
  });
  await press('Change password');
  await userEvent.type(screen.getByLabelText('Old password'), 'ol');
  await userEvent.type(screen.getByLabelText('New password'), 'new');
  await userEvent.type(screen.getByLabelText('Repeat the new password'), 'new{Enter}');
  expect(await screen.findByText('Please check your old password.')).toBeVisible();
  await userEvent.type(screen.getByLabelText('Old password'), 'd{Enter}');

  await waitFor(() => expect(screen.queryByText('Safari on iPhone')).toBeNull());
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(sent(requests, 'PUT /api/account/password').at(-1).body).toEqual({
    old_password: 'old',
    password: 'new',
    password_repeat: 'new',
  });
});

test('another device can be logged out, and the focus stays in the section', async () => {
  let logins = LOGINS;
  await open({
    'GET /api/logins': () => ({ logins }),
    'DELETE /api/logins/{id}': ({ params }) =>
      void (logins = logins.filter(({ id }) => id !== Number(params.id))),
  });
  const [own, phone] = section('Your devices').getAllByRole('listitem');
  expect(own).toHaveTextContent('Firefox on LinuxThis device');
  expect(within(own).queryByRole('button')).toBeNull();
  expect(phone).toHaveTextContent(/Last used .*2026/);

  await press('Log out Safari on iPhone');
  await waitFor(() => expect(phone).not.toBeInTheDocument());
  expect(screen.getByRole('region', { name: 'Your devices' })).toHaveFocus();
  expect(screen.getByText('Unknown device')).toBeVisible();
});

test('all other devices can be logged out at once', async () => {
  let logins = LOGINS;
  await open({
    'GET /api/logins': () => ({ logins }),
    'DELETE /api/logins': () => void (logins = logins.slice(0, 1)),
  });
  await press('Log out all other devices');
  await waitFor(() => expect(section('Your devices').getAllByRole('listitem')).toHaveLength(1));
});

test('a block list that fails is tried again, labels fictional profiles, and unblocks', async () => {
  const lists = [
    new FakeFailure(429),
    { profiles: [aProfile({ id: 5, name: 'Vera', fictional: true })] },
    { profiles: [] },
  ];
  const requests = await open({
    'GET /api/blocks': () => lists.shift(),
    'DELETE /api/blocks/{id}': undefined,
  });
  const blocked = section('Blocked members');
  await press('Try again', blocked);
  expect(await blocked.findByText('Fictional')).toBeVisible();

  await press('Unblock Vera');
  expect(await blocked.findByText('You have not blocked anyone.')).toBeVisible();
  expect(sent(requests, 'DELETE /api/blocks/{id}')[0].params).toEqual({ id: '5' });
});

test('choosing a main photo saves the order, and the choices keep their places', async () => {
  const requests = await open({ 'PUT /api/photos/order': undefined });
  await userEvent.click(screen.getByRole('radio', { name: 'Your photo 1', checked: false }));
  await waitFor(() => expect(sent(requests, 'PUT /api/photos/order')[0]?.body).toEqual({ ids: [7, 8] }));
  expect(screen.getByRole('radio', { name: 'Your photo 1' })).toBeChecked();
  expect(session.user.current.profile.main_image.id).toBe(7);
});
