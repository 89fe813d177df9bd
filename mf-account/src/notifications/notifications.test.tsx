import { NOTIFICATION_TYPES } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { aUser, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { act, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { NotificationsPage } from './notifications-page';
import { UnsubscribePage } from './unsubscribe-page';

const notifications = Object.fromEntries(
  NOTIFICATION_TYPES.map((type) => [type, { email: true, push: false }]),
);
const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));

async function open(answers = {}, situation = {}) {
  const requests = fakeApi({ 'GET /api/notifications': { notifications }, ...answers });
  renderPage(<NotificationsPage />, { settings: { push_public_key: 'BPv_' }, ...situation });
  await screen.findByRole('table');
  return requests;
}

function connectPush(answer) {
  const subscription = { options: {}, toJSON: () => ({}), unsubscribe: async () => true };
  const Notification = {
    permission: 'default',
    requestPermission: async () => (Notification.permission = answer),
  };
  Object.assign(window, { Notification });
  return act(async () => {
    session.push.connect(
      Promise.resolve({ subscribe: async () => subscription, getSubscription: async () => null }),
    );
    await session.push.resume();
  });
}

test('each of the sixteen switches saves at once, and moves back if that fails', async () => {
  const answers = [{ notifications }, new FakeFailure(429)];
  const requests = await open({ 'PUT /api/notifications/news/push': () => answers.shift() });
  const news = screen.getByRole('switch', { name: 'News: Push' });
  expect(screen.getAllByRole('switch')).toHaveLength(16);

  await userEvent.click(news);
  await waitFor(() => expect(news).toHaveAttribute('aria-busy', 'false'));
  expect(requests.at(-1).body).toEqual({ enabled: true });
  await userEvent.click(news);
  await waitFor(() => expect(session.toasts.shown).toHaveLength(1));
  await waitFor(() => expect(news).toBeChecked());
});

test.each([
  ['bounce', /could not deliver/],
  ['spam_complaint', /reported as spam/],
  ['unsubscribed', /you unsubscribed/],
])('it says why mail stopped after %s, and turns it back on', async (reason, text) => {
  await open(
    { 'PATCH /api/account': { user: aUser() } },
    { user: { ...aUser(), notifications_disabled: [reason] } },
  );
  act(() => session.push.connect(undefined));
  expect(screen.getByText(text)).toBeVisible();
  expect(screen.getByText(/Not available in this browser/)).toBeVisible();

  await press('Turn on');
  expect(await screen.findByText(/only while you are away/)).toBeVisible();
});

test('push is turned on and off for this device', async () => {
  const requests = await open({
    'POST /api/push-subscriptions': undefined,
    'DELETE /api/push-subscriptions': undefined,
  });
  await connectPush('granted');
  await press('Turn on');
  await press('Turn off');

  expect(await screen.findByText(/^Off\./)).toBeVisible();
  expect(requests).toHaveLength(3);
});

test('a browser that blocks push gets an explanation in place of the button', async () => {
  await open();
  await connectPush('denied');
  await press('Turn on');

  expect(await screen.findByText(/^Blocked\./)).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Turn on' })).not.toBeInTheDocument();
});

test.each([
  [
    'Stop mail like this',
    { token: 'abc', types: ['like', 'news'] },
    /no more mail about: Likes and matches, News/,
  ],
  ['Stop all notification mail', { token: 'abc' }, /only mail you about your account/],
])('the link in a mail changes nothing until "%s" is pressed', async (button, body, result) => {
  const requests = fakeApi({ 'POST /api/unsubscriptions': undefined });
  renderPage(<UnsubscribePage />, { user: null, path: '/unsubscribe?token=abc&types=like.news.other' });
  expect(requests).toEqual([]);
  await press(button);

  expect(await screen.findByText(result)).toBeVisible();
  expect(requests[0].body).toEqual(body);
});

test('a broken link points to the settings', async () => {
  fakeApi({ 'POST /api/unsubscriptions': new FakeFailure(400, { error: 'link_invalid' }) });
  renderPage(<UnsubscribePage />, { user: null, path: '/unsubscribe' });
  await press('Stop all notification mail');

  expect(await screen.findByRole('alert')).toHaveTextContent('This link does not work.');
});
