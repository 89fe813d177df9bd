import { openPage, showPush } from './notifications';

const aTab = (path) => ({
  url: `https://kindling.example${path}`,
  focus: jest.fn().mockResolvedValue(),
  navigate: jest.fn(),
  postMessage: jest.fn(),
});

const scopeWith = (...tabs) => ({
  clients: { matchAll: async () => tabs, openWindow: jest.fn() },
  registration: { showNotification: jest.fn() },
});

test('a push is shown under its tag, and passed to every open page', async () => {
  const tabs = [aTab('/likes'), aTab('/members')];
  const scope = scopeWith(...tabs);
  const pushed = { title: 'Kindling', body: 'Ann sent you a message.', tag: 'chat-7', path: '/chats/7' };
  await showPush(scope, pushed);

  expect(scope.registration.showNotification.mock.calls).toMatchObject([
    ['Kindling', { body: pushed.body, tag: 'chat-7', data: pushed }],
  ]);
  for (const tab of tabs) expect(tab.postMessage).toHaveBeenCalledWith({ pushed });
});

test('a notification focuses the tab that shows its chat, and reloads nothing', async () => {
  const [other, chat] = [aTab('/likes'), aTab('/chats/7')];
  await openPage(scopeWith(other, chat), '/chats/7');

  expect(chat.focus).toHaveBeenCalled();
  for (const tab of [other, chat]) expect(tab.navigate).not.toHaveBeenCalled();
});

test('a notification opens its chat in a tab that is open', async () => {
  const tab = aTab('/likes');
  const scope = scopeWith(tab);
  await openPage(scope, '/chats/7');

  expect(tab.focus).toHaveBeenCalled();
  expect(tab.navigate).toHaveBeenCalledWith('/chats/7');
  expect(scope.clients.openWindow).not.toHaveBeenCalled();
});

test('a notification opens a window if there is none', async () => {
  const scope = scopeWith();
  await openPage(scope, '/chats/7');

  expect(scope.clients.openWindow).toHaveBeenCalledWith('/chats/7');
});
