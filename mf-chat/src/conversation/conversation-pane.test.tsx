import { aProfile } from '@kindling/shared/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { CONVERSATION, emit, FakeChat } from '../testing/fake-chat';

let chat: FakeChat;
beforeEach(() => {
  sessionStorage.clear();
  chat = new FakeChat();
});
afterEach(() => jest.restoreAllMocks());

function addNotes(count) {
  for (let note = 0; note < count; note++) chat.add(`Note ${chat.messages.length + 1}`);
}

const shownNotes = () => screen.getAllByText(/^Note \d+$/, { selector: 'p' }).map((note) => note.textContent);
const allNotes = () => chat.messages.map(({ text }) => text);

test('a message arrives live, stays text, and is marked read', async () => {
  chat.open();
  const log = await screen.findByRole('log', { name: 'Conversation with Elena' });
  chat.add('<b>Hi</b>');
  chat.announce();

  await waitFor(() => expect(log).toHaveTextContent('Elena:<b>Hi</b>'));
  await waitFor(() => expect(chat.readMarks).toEqual([{ message: 1 }]));
});

test('nothing is marked read until the tab is visible', async () => {
  const visibility = jest.spyOn(document, 'visibilityState', 'get').mockReturnValue('hidden');
  chat.add('Hello');
  chat.open();
  await screen.findByRole('log');
  chat.add('Are you there?');
  chat.announce();
  await screen.findByText('Are you there?', { selector: 'p' });
  expect(chat.readMarks).toEqual([]);

  visibility.mockReturnValue('visible');
  fireEvent(document, new Event('visibilitychange'));
  await waitFor(() => expect(chat.readMarks).toEqual([{ message: 2 }]));
});

test('a message shows as read once the partner, and nobody else, has read it', async () => {
  chat.add('Hello', { sender: 1 });
  chat.open();
  const log = await screen.findByRole('log');

  emit({ type: 'read', conversation: 8, reader: 3, message: 5 });
  expect(log).toHaveTextContent(/Sent$/);
  emit({ type: 'read', conversation: CONVERSATION, reader: 2, message: 1 });
  expect(log).toHaveTextContent(/Read$/);
});

test('after a gap of several pages, every message is there, in order', async () => {
  addNotes(1);
  chat.open();
  await screen.findByRole('log');
  addNotes(120);
  emit({ type: 'catch-up' });

  await waitFor(() => expect(shownNotes()).toEqual(allNotes()));
});

test('writing during a gap does not hide what was missed', async () => {
  addNotes(1);
  chat.open();
  const field = await screen.findByRole('textbox');
  addNotes(60);
  await userEvent.type(field, 'Note 62{Enter}');
  await screen.findByText('Sent');
  emit({ type: 'catch-up' });

  await waitFor(() => expect(shownNotes()).toEqual(allNotes()));
});

test('earlier messages load on request, outside the part that is read out', async () => {
  addNotes(60);
  chat.open();
  await userEvent.click(await screen.findByText('Show earlier messages'));

  await waitFor(() => expect(shownNotes()).toEqual(allNotes()));
  expect(screen.getByRole('log')).not.toContainElement(screen.getByText('Note 10'));
  expect(screen.queryByText('Show earlier messages')).not.toBeInTheDocument();
});

test('a fictional profile has its label and the notice', async () => {
  chat.profile = aProfile({ fictional: true });
  chat.open();
  expect(await screen.findByText('Fictional')).toBeVisible();
  expect(screen.getByText(/you cannot meet in person/)).toBeVisible();
});

test.each([
  ['blocked', /closed by a block/],
  ['partner_unconfirmed', /Elena has not confirmed/],
  ['partner_unavailable', /Elena cannot be reached/],
  ['self_invisible', /You are invisible/],
  ['conversation_limit', /Free members can start 2 conversations/],
])('the obstacle %s takes the place of the composer', async (obstacle, explanation) => {
  chat.obstacle = obstacle;
  chat.open();
  expect(await screen.findByText(explanation)).toBeVisible();
  expect(screen.queryByRole('textbox')).not.toBeInTheDocument();
});

test('the conversation limit leads to premium, and ends with it', async () => {
  chat.obstacle = 'conversation_limit';
  chat.open();
  const link = await screen.findByRole('link', { name: 'Get Premium' });
  expect(link).toHaveAttribute('href', '/premium?next=%2Fmembers%2F2%2Fchat');

  chat.obstacle = null;
  emit({ type: 'account' });
  expect(await screen.findByRole('textbox')).toBeVisible();
});
