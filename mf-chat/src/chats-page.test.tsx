import { aProfile, FakeFailure } from '@kindling/shared/testing';
import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { FakeChat } from './testing/fake-chat';

let chat: FakeChat;
beforeEach(() => {
  sessionStorage.clear();
  window.innerWidth = 1280;
  chat = new FakeChat();
});
afterEach(() => jest.useRealTimers());

test('a wide screen invites to pick a chat, and marks none read by itself', async () => {
  chat.add('Hello');
  chat.open({ path: '/chats' });

  expect(await screen.findByRole('link', { name: /Elena.*Hello.*1 unread message/ })).toBeVisible();
  expect(screen.getByRole('heading', { name: 'Pick a chat' })).toBeVisible();
  expect(chat.readMarks).toEqual([]);
});

test('the last opened chat reopens on a wide screen, but not on a phone', async () => {
  chat.add('Hello');
  const first = chat.open({ path: '/chats' });
  await userEvent.click(await screen.findByRole('link', { name: /Elena/ }));
  await screen.findByRole('log');
  expect(location.pathname).toBe('/chats/7');
  first.unmount();

  const second = chat.open({ path: '/chats' });
  expect(await screen.findByRole('log')).toHaveTextContent('Hello');
  second.unmount();

  window.innerWidth = 390;
  chat.open({ path: '/chats' });
  await screen.findByRole('link', { name: /Elena/ });
  expect(screen.queryByRole('heading', { name: 'Elena, 34' })).not.toBeInTheDocument();
});

test.each([
  [new Date(2026, 5, 15, 0, 5), /12:05\sAM/],
  [new Date(2026, 5, 14, 23, 55), /Sun/],
  [new Date(2026, 5, 8, 12), /Jun 8/],
  [new Date(2025, 11, 31, 12), /Dec 31, 2025/],
])('a row dates its last message by the calendar: %s', async (sent, shown) => {
  jest.useFakeTimers({ now: new Date(2026, 5, 15, 9), advanceTimers: true });
  chat.profile = aProfile({ fictional: true });
  chat.add('Red or white?', { sender: 1, read: true, sent_at: sent.toISOString() });
  chat.open({ path: '/chats' });

  const row = await screen.findByRole('link', { name: /Elena.*Fictional.*Read.*You: Red or white\?/ });
  expect(row).toHaveTextContent(shown);
});

test('a phone offers the matches that have no conversation, labelled if fictional', async () => {
  window.innerWidth = 390;
  chat.add('Hello');
  chat.matches = [chat.profile, aProfile({ id: 3, name: 'Noor', fictional: true })];
  chat.open({ path: '/chats' });

  const match = within(await screen.findByRole('list', { name: 'New matches' })).getByRole('link');
  expect(match).toHaveAccessibleName(/Noor.*Fictional/);
  expect(match).toHaveAttribute('href', '/members/3/chat');
});

test('a wide screen without chats offers the matches, and does not ask to pick a chat', async () => {
  chat.matches = [aProfile({ id: 3, name: 'Noor' })];
  chat.open({ path: '/chats' }, { 'GET /api/chats.php': () => ({ chats: [], unread_messages: 0 }) });

  expect(await screen.findByRole('list', { name: 'New matches' })).toHaveTextContent('Noor');
  expect(screen.queryByRole('heading', { name: 'Pick a chat' })).not.toBeInTheDocument();
});

test('a list that fails to load can be tried again, and an empty one leads to the search', async () => {
  const answer = jest
    .fn()
    .mockReturnValueOnce(new FakeFailure(429))
    .mockReturnValue({ chats: [], unread_messages: 0 });
  chat.open({ path: '/chats' }, { 'GET /api/chats.php': answer });

  await userEvent.click(await screen.findByRole('button', { name: 'Try again' }));
  expect(await screen.findByRole('link', { name: 'Search members' })).toHaveAttribute('href', '/members');
});

test('a conversation that is too old for the list still opens by its address', async () => {
  chat.add('Hello');
  chat.open(
    { path: '/chats/7' },
    {
      'GET /api/chats.php': { chats: [], unread_messages: 0 },
      'GET /api/chats/{id}': { chat: chat.chats()[0] },
    },
  );
  expect(await screen.findByRole('log')).toHaveTextContent('Hello');
});

test.each(['/chats/99', '/chats/nonsense', '/members/0/chat'])('%s is not available', async (path) => {
  window.innerWidth = 390;
  chat.open({ path }, { 'GET /api/chats/{id}': new FakeFailure(404, { error: 'not_found' }) });
  expect(await screen.findByRole('heading', { level: 1, name: 'This chat is not available' })).toBeVisible();
});
