import { session } from '@kindling/shared/session';
import { aUser, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { act, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { startPolling } from '../current/polling';
import { PushAlert } from './push-alert';
import { startWorker } from './start-worker';

const SAVED = { endpoint: 'https://push.example/1', keys: { p256dh: 'key', auth: 'secret' } };
const KEY = Uint8Array.of(4, 251, 255);
const settings = { push_public_key: 'BPv_' };

const turnOn = () => screen.queryByRole('button', { name: 'Turn on notifications' });
const toasts = () => session.toasts.shown.map(({ text }) => text);

/** Starts the page in a browser with push. With a `key`, the browser has a subscription for it already. */
async function open({ permission = 'default', answer = 'granted', key, refuses, saving, ...situation } = {}) {
  let held = null;
  const hold = (applicationServerKey) =>
    (held = {
      options: { applicationServerKey },
      toJSON: () => SAVED,
      unsubscribe: async () => (held = null),
    });
  if (key) hold(key);
  const notification = { close: jest.fn() };
  const registration = {
    pushManager: {
      getSubscription: async () => held,
      subscribe: async ({ applicationServerKey }) => hold(applicationServerKey),
    },
    getNotifications: async () => [notification],
  };
  const serviceWorker = Object.assign(new EventTarget(), {
    register: () => (refuses ? Promise.reject(new Error('Refused')) : Promise.resolve()),
    ready: registration,
  });
  const Notification = { permission, requestPermission: async () => (Notification.permission = answer) };
  Object.assign(navigator, { serviceWorker });
  Object.assign(window, { Notification, PushManager: {} });

  const requests = fakeApi({
    'POST /api/push-subscriptions': saving,
    'DELETE /api/push-subscriptions': undefined,
  });
  renderPage(<PushAlert />, { settings, ...situation });
  expect(session.push.capability).toBe('unknown');
  await act(async () => startWorker());
  if (session.user.current) await waitFor(() => expect(session.push.state).not.toBe('unknown'));
  return { requests, serviceWorker, notification, held: () => held };
}

afterEach(() => {
  localStorage.clear();
  jest.useRealTimers();
});

test("the alert asks for permission, and saves a subscription for the site's key", async () => {
  const { requests, held } = await open();
  await userEvent.click(turnOn());

  await waitFor(() => expect(toasts()).toEqual(['Notifications are on for this device.']));
  expect(session.push).toMatchObject({ capability: 'capable', isSubscribed: true, subscription: SAVED });
  expect(held().options.applicationServerKey).toEqual(KEY);
  expect(requests).toMatchObject([{ body: SAVED }]);
  expect(turnOn()).toBeNull();
});

test('a refusal ends the alert, and saves nothing', async () => {
  const { requests } = await open({ answer: 'denied' });
  await userEvent.click(turnOn());

  await waitFor(() => expect(turnOn()).toBeNull());
  expect(session.push.state).toBe('denied');
  expect(requests).toEqual([]);
});

test('a subscription that cannot be saved says so, and can be tried again', async () => {
  await open({ saving: new FakeFailure(422) });
  await userEvent.click(turnOn());

  await waitFor(() => expect(toasts()).toEqual([expect.stringContaining('could not be turned on')]));
  expect(turnOn()).toBeVisible();
});

test('a dismissal is remembered with its time', async () => {
  await open();
  await userEvent.click(screen.getAllByRole('button').at(-1));

  expect(turnOn()).toBeNull();
  expect(Number(localStorage.getItem('hide-push-notification-alert'))).toBeGreaterThan(0);
});

const quiet = { routes: [{ name: 'quiet', path: '/quiet', hiddenAlerts: ['push'] }] };

test.each([
  ['for a visitor', { user: null }],
  ['where permission is denied', { permission: 'denied' }],
  ['where the browser is subscribed', { permission: 'granted', key: KEY }],
  ['where the browser refuses the worker', { refuses: true }],
  ['on a route that hides it', { path: '/quiet', manifests: [quiet] }],
])('there is no alert %s', async (_name, situation) => {
  await open(situation);
  expect(turnOn()).toBeNull();
});

test('a browser without service workers is not capable', async () => {
  delete navigator.serviceWorker;
  renderPage(<PushAlert />);
  await act(async () => startWorker());

  expect(session.push.capability).toBe('not-capable');
  expect(turnOn()).toBeNull();
});

test('a logout closes the notifications, and the next login saves the subscription again', async () => {
  const { requests, notification } = await open({ permission: 'granted', key: KEY });
  await act(async () => session.user.set(null));
  expect(session.push.isSubscribed).toBe(false);
  expect(notification.close).toHaveBeenCalled();

  act(() => session.user.set(aUser()));
  await waitFor(() => expect(session.push.isSubscribed).toBe(true));
  expect(requests).toMatchObject([{ body: SAVED }, { body: SAVED }]);
});

test('a subscription for another key is dropped, and the member is asked anew', async () => {
  const { held } = await open({ permission: 'granted', key: Uint8Array.of(1) });

  expect(held()).toBeNull();
  expect(turnOn()).toBeVisible();
});

test('unsubscribing tells the server and the browser', async () => {
  const { requests, held } = await open({ permission: 'granted', key: KEY });
  await act(() => session.push.unsubscribe());

  expect(requests.at(-1).name).toBe('DELETE /api/push-subscriptions');
  expect([held(), session.push.state]).toEqual([null, 'not-subscribed']);
});

test('a pushed message is kept, and makes the page catch up', async () => {
  const { serviceWorker } = await open({ permission: 'granted', key: KEY });
  const listener = jest.fn();
  session.live.subscribe(listener);
  serviceWorker.dispatchEvent(new MessageEvent('message', { data: { pushed: { tag: 'chat-7' } } }));

  expect(session.push.lastMessage).toEqual({ tag: 'chat-7' });
  expect(listener.mock.calls).toEqual([[{ type: 'catch-up' }]]);
});

test('while subscribed, the polls are 300 seconds apart', async () => {
  await open({ permission: 'granted', key: KEY });
  jest.useFakeTimers();
  const listener = jest.fn();
  session.live.subscribe(listener);
  const stop = startPolling();

  jest.advanceTimersByTime(5000 + 299_999);
  expect(listener).toHaveBeenCalledTimes(1);
  jest.advanceTimersByTime(1);
  expect(listener).toHaveBeenCalledTimes(2);
  stop();
});
