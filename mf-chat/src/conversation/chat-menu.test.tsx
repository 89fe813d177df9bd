import { session } from '@kindling/shared/session';
import { FakeFailure } from '@kindling/shared/testing';
import { act, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { CONVERSATION, emit, FakeChat } from '../testing/fake-chat';

let chat: FakeChat;
beforeEach(() => {
  sessionStorage.clear();
  window.innerWidth = 1280;
  chat = new FakeChat();
  chat.add('Hello');
});

const row = () => screen.queryByRole('link', { name: /Elena.*Hello/ });
const deletions = () => chat.requests.filter(({ name }) => name === 'DELETE /api/chat.php');

async function answerQuestion(name: string) {
  await userEvent.click(await screen.findByRole('button', { name: 'Chat options' }));
  await userEvent.click(screen.getByRole('button', { name: 'Delete chat' }));
  const question = screen.getByRole('dialog', { name: 'Delete your chat with Elena?' });
  await userEvent.click(within(question).getByRole('button', { name }));
}

test('a chat is deleted only once the member confirms', async () => {
  chat.open();
  await answerQuestion('Keep chat');
  expect(deletions()).toEqual([]);

  await answerQuestion('Delete chat');
  expect(await screen.findByRole('heading', { name: 'No messages yet' })).toBeVisible();
  expect(deletions().map(({ body }) => body)).toEqual([{ conversation: CONVERSATION }]);
  expect(location.pathname).toBe('/chats');
});

test('it is gone at once, whatever a poll says, and returns with an alert if the server fails', async () => {
  let fail;
  chat.open({ path: '/chats' }, { 'DELETE /api/chat.php': () => new Promise((resolve) => (fail = resolve)) });
  await waitFor(() => expect(row()).toBeVisible());

  act(() => void session.chats.removeByProfile(chat.profile.id));
  expect([row(), session.chats.unread]).toEqual([null, 0]);
  await act(() => session.chats.refresh());
  expect([row(), session.chats.unread]).toEqual([null, 0]);

  fail(new FakeFailure(404, { error: 'not_found', message: 'That does not exist.', fields: {} }));
  await waitFor(() => expect(row()).toBeVisible());
  expect(session.chats.unread).toBe(1);
  expect(session.toasts.shown).toMatchObject([{ kind: 'error', text: 'That does not exist.' }]);
});

test('a chat that was deleted elsewhere comes back without its history', async () => {
  chat.open();
  expect(await screen.findByRole('log')).toHaveTextContent('Hello');

  chat.delete();
  emit({ type: 'chat-deleted', conversation: CONVERSATION, profile: chat.profile.id });
  await waitFor(() => expect(screen.getByRole('log')).toBeEmptyDOMElement());
  chat.add('Still there?');
  chat.announce();
  await waitFor(() => expect(screen.getByRole('log')).toHaveTextContent('Still there?'));
  expect(screen.getByRole('log')).not.toHaveTextContent('Hello');
});

async function choose(name: string) {
  await userEvent.click(await screen.findByRole('button', { name: 'Chat options' }));
  await userEvent.click(screen.getByRole('button', { name }));
}

test('a block closes the composer until it is lifted', async () => {
  chat.open();
  await choose('Block');
  await userEvent.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Block' }));
  expect(await screen.findByText(/closed by a block/)).toBeVisible();

  await userEvent.click(screen.getByRole('button', { name: 'Unblock' }));
  expect(await screen.findByRole('textbox')).toBeVisible();
});

test('one message can be reported from a blocked conversation, and shows as hidden', async () => {
  chat.obstacle = 'blocked';
  const report = ({ body }) => {
    chat.messages = chat.messages.map((one) =>
      one.id === body.message ? { ...one, text: '', withheld: true } : one,
    );
    return { hidden: true, blocked: true };
  };
  chat.open({}, { 'POST /api/members/{id}/reports': report });
  await choose('Report a message');
  await userEvent.click(screen.getByRole('button', { name: 'Report this message' }));
  await userEvent.click((await screen.findAllByRole('radio'))[0]);
  await userEvent.click(within(screen.getByRole('dialog')).getByRole('button', { name: /report/i }));
  await waitFor(() => expect(screen.queryByRole('radio')).not.toBeInTheDocument());
  await userEvent.click(screen.getAllByRole('button', { name: 'Close' })[0]);

  await waitFor(() => expect(screen.getByRole('log')).toHaveTextContent('hidden after a report'));
});

test('a partner who has left cannot be opened or written to', async () => {
  chat.profile = { ...chat.profile, name: 'Deleted member', age: null, deleted: true };
  chat.obstacle = 'partner_unavailable';
  chat.open();
  expect(await screen.findByText('This member has deleted their account.')).toBeVisible();
  expect(screen.getByRole('link', { name: /Deleted member.*Hello/ })).toBeVisible();
  expect(screen.queryByRole('link', { name: 'View profile' })).not.toBeInTheDocument();
});
