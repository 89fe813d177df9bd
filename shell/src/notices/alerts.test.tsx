import { session } from '@kindling/shared/session';
import { aUser, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { act, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Notices } from './notices';

const ACTIVATION = 'Confirm your e-mail address.';
const MAIL = 'Your e-mail notifications are off.';
const PHOTO = 'Your profile has no photo yet.';

const { profile } = aUser();
const complete = aUser({ profile: { ...profile, main_image: { id: 1 } } });
const bounced = { ...complete, notifications_disabled: ['bounce'] };
const unconfirmed = aUser({ status: 'not_confirmed', profile: { ...profile, status: 'disabled' } });

function show(user, hiddenAlerts = []) {
  const routes = [{ name: 'page', path: '/page', layout: 'default', access: 'anyone', hiddenAlerts }];
  return renderPage(<Notices />, { path: '/page', user, manifests: [{ routes }] });
}

const press = (name) => userEvent.click(screen.getByRole('button', { name }));

afterEach(() => localStorage.clear());

test.each([
  ['a visitor', null],
  ['a confirmed member with a photo and working mail', complete],
])('%s gets none of them', (_name, user) => {
  show(user);
  for (const text of [ACTIVATION, MAIL, PHOTO]) expect(screen.queryByText(text)).not.toBeInTheDocument();
});

test('each alert shows on its own condition, whatever the others do', () => {
  show({ ...unconfirmed, notifications_disabled: ['bounce'] });
  for (const text of [ACTIVATION, MAIL, PHOTO]) expect(screen.getByText(text)).toBeVisible();
  expect(screen.getByRole('link', { name: 'Upload a photo' })).toHaveAttribute('href', '/profile');

  act(() => session.user.update({ status: 'active', profile }));
  expect(screen.queryByText(ACTIVATION)).not.toBeInTheDocument();
  for (const text of [MAIL, PHOTO]) expect(screen.getByText(text)).toBeVisible();
});

test.each([
  ['activation', unconfirmed, ACTIVATION],
  ['notifications-disabled', bounced, MAIL],
  ['photo', aUser(), PHOTO],
])('a route can hide the %s alert', (name, user, text) => {
  show(user, [name]);
  expect(screen.queryByText(text)).not.toBeInTheDocument();
});

test.each([
  ['hide-enrich-alert', aUser(), PHOTO],
  ['hide-disabled-notifications-alert', bounced, MAIL],
])('a dismissal is kept under %s, with its time', async (key, user, text) => {
  const now = jest.spyOn(Date, 'now').mockReturnValue(1_800_000_000_000);
  const { unmount } = show(user);
  await press('Hide this alert');
  now.mockRestore();
  expect(localStorage.getItem(key)).toBe('1800000000000');

  unmount();
  show(user);
  expect(screen.queryByText(text)).not.toBeInTheDocument();
});

test('the activation reminder cannot be dismissed, and sends the mail again', async () => {
  const requests = fakeApi({ 'POST /api/activation-mails': undefined });
  show(unconfirmed, ['photo']);
  expect(screen.queryByRole('button', { name: 'Hide this alert' })).not.toBeInTheDocument();
  await press('Send again');
  expect(requests).toHaveLength(1);
});

test.each([
  ['bounce', /could not deliver/],
  ['spam_complaint', /reported as spam/],
  ['unsubscribed', /in your mail app/],
])('the reason %s is explained', (reason, text) => {
  show({ ...complete, notifications_disabled: [reason] });
  expect(screen.getByText(text)).toBeVisible();
});

test('the mail alert goes only once the server has turned mail back on', async () => {
  const answers = [new FakeFailure(429), { user: complete }];
  const requests = fakeApi({ 'PATCH /api/account': () => answers.shift() });
  show(bounced);
  await press('Turn them back on');
  expect(screen.getByText(MAIL)).toBeVisible();

  await press('Turn them back on');
  await waitFor(() => expect(screen.queryByText(MAIL)).not.toBeInTheDocument());
  expect(requests[1].body).toEqual({ notifications_disabled: [] });
});

test('the mail alert leads to the notification settings', () => {
  const routes = [{ name: 'notifications', path: '/notifications', layout: 'default', access: 'members' }];
  renderPage(<Notices />, { user: bounced, manifests: [{ routes }] });

  expect(screen.getByRole('link', { name: 'Settings' })).toHaveAttribute('href', '/notifications');
});
