import { aProfile, aUser } from '@kindling/shared/testing';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { FakeChat } from '../testing/fake-chat';

let chat: FakeChat;
beforeEach(() => {
  sessionStorage.clear();
  chat = new FakeChat();
});
afterEach(() => jest.restoreAllMocks());

const findField = () => screen.findByRole('textbox', { name: 'Message to Elena' });

test('Enter sends, Shift+Enter breaks the line, and the balance follows', async () => {
  chat.open();
  const field = await findField();
  expect(screen.getByText(/You have 2 free conversations left/)).toBeVisible();
  await userEvent.type(field, ' {Enter}Hi{Shift>}{Enter}{/Shift}there{Enter}');

  expect(await screen.findByText('8 credits')).toBeVisible();
  expect(chat.sends.map(({ body }) => body)).toEqual([{ text: 'Hi\nthere' }]);
  expect(field).toHaveValue('');
  expect(screen.queryByText(/free conversations/)).not.toBeInTheDocument();
});

test.each([{ isComposing: true }, { keyCode: 229 }])('Enter with %j sends nothing', async (composition) => {
  chat.open();
  const field = await findField();
  await userEvent.type(field, 'こんにちは');
  fireEvent.keyDown(field, { key: 'Enter', ...composition });

  expect(field).toHaveValue('こんにちは');
  expect(screen.getByRole('log')).toBeEmptyDOMElement();
});

test('a family emoji at the length limit counts as one', async () => {
  chat.open({ settings: { message_length: 3 } });
  const field = await findField();
  const send = screen.getByRole('button', { name: 'Send for 2 credits' });

  fireEvent.change(field, { target: { value: 'abc👨‍👩‍👧‍👦' } });
  await userEvent.click(send);
  expect(screen.getByRole('alert')).toHaveTextContent('at most 3 characters');

  fireEvent.change(field, { target: { value: 'ab👨‍👩‍👧‍👦' } });
  await userEvent.click(send);
  await screen.findByText('Sent');
  expect(chat.sends.map(({ body }) => body)).toEqual([{ text: 'ab👨‍👩‍👧‍👦' }]);
});

test('too few credits lead to the shop, and the text is there on return', async () => {
  chat.user = aUser({ credits: 1 });
  const before = chat.open();
  await userEvent.type(await findField(), 'Hello{Enter}');

  const alert = screen.getByRole('alert');
  expect(alert).toHaveTextContent('You do not have enough credits');
  expect(within(alert).getByRole('link')).toHaveAttribute('href', '/credits?next=%2Fmembers%2F2%2Fchat');
  expect(chat.sends).toEqual([]);

  before.unmount();
  chat.open();
  expect(await findField()).toHaveValue('Hello');
});

test('the next member in the same tab does not get the draft', async () => {
  const before = chat.open();
  await userEvent.type(await findField(), 'Private');
  before.unmount();

  chat.user = aUser({ profile: { ...chat.user.profile, id: 9 } });
  chat.open();
  expect(await findField()).toHaveValue('');
});

test('writing works where storage is blocked', async () => {
  jest.spyOn(window, 'sessionStorage', 'get').mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  chat.open();
  await userEvent.type(await findField(), 'Hello{Enter}');
  expect(await screen.findByText('Sent')).toBeVisible();
});

test('an unconfirmed member is warned that no reply can come', async () => {
  chat.user = aUser({ status: 'not_confirmed' });
  chat.open();
  expect(await findField()).toHaveAccessibleDescription(/Elena cannot reply until you confirm/);
});

test('no credit is spent on a fictional profile until the member confirms, once', async () => {
  chat.profile = aProfile({ fictional: true });
  const confirm = () => ({ user: (chat.user = aUser({ fictional_confirmed: true })) });
  chat.open({}, { 'PATCH /api/account': confirm });
  const field = await findField();

  await userEvent.type(field, 'Hello{Enter}');
  expect(screen.getByRole('dialog')).toHaveTextContent(/staff and cannot be met in person.*72 hours/);
  await userEvent.click(screen.getByRole('button', { name: 'Do not send' }));
  expect(field).toHaveValue('Hello');
  expect(chat.sends).toEqual([]);

  await userEvent.type(field, '{Enter}');
  await userEvent.click(screen.getByRole('button', { name: 'I understand, send' }));
  await screen.findByText('Sent');
  await userEvent.type(field, 'Again{Enter}');
  await waitFor(() => expect(chat.messages.map(({ text }) => text)).toEqual(['Hello', 'Again']));
});
