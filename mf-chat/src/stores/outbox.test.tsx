import { session } from '@kindling/shared/session';
import { aUser, FakeFailure } from '@kindling/shared/testing';
import { act, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { FakeChat } from '../testing/fake-chat';

const SEND = 'POST /api/members/{id}/messages';

let chat: FakeChat;
beforeEach(() => {
  sessionStorage.clear();
  chat = new FakeChat();
});

const write = async (keys) => userEvent.type(await screen.findByRole('textbox'), keys);
const bubbles = (text) => within(screen.getByRole('log')).queryAllByText(text);

/** The server takes each message at once, and its answers wait until the returned function is called. */
function openWithSlowAnswers() {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  chat.open(
    {},
    {
      [SEND]: async (request) => {
        const answer = chat.accept(request);
        await released;
        return answer;
      },
    },
  );
  return () => act(async () => release());
}

test('messages show at once, and go out one after another', async () => {
  const answer = openWithSlowAnswers();
  await write('One{Enter}Two{Enter}Three{Enter}');
  expect(bubbles(/^(One|Two|Three)$/)).toHaveLength(3);
  expect(chat.sends).toHaveLength(1);

  await answer();
  await screen.findByText('4 credits');
  expect(chat.messages.map(({ text }) => text)).toEqual(['One', 'Two', 'Three']);
});

test('a message is not shown twice when its live event beats the answer', async () => {
  const answer = openWithSlowAnswers();
  await write('Hi{Enter}Hi{Enter}');
  const [first] = bubbles('Hi');
  chat.announce();
  await screen.findByText('Sent');
  expect(bubbles('Hi')).toHaveLength(2);

  await answer();
  await screen.findByText('6 credits');
  expect(bubbles('Hi')).toHaveLength(2);
  expect(bubbles('Hi')[0]).toBe(first);
});

test('a failed message outlives a reload, and is tried again under the same key', async () => {
  const before = chat.open({}, { [SEND]: new FakeFailure(429) });
  await write('Hello{Enter}');
  await screen.findByText('Not sent');
  const [{ idempotencyKey }] = chat.sends;
  before.unmount();

  chat.open();
  await userEvent.click(await screen.findByRole('button', { name: 'Try again' }));
  await screen.findByText('Sent');
  expect(chat.sends).toMatchObject([{ idempotencyKey, body: { text: 'Hello' } }]);
  expect(bubbles('Hello')).toHaveLength(1);
});

test('a message whose answer was lost turns out to be sent', async () => {
  const loseAnswer = (request) => chat.accept(request) && new FakeFailure(408);
  chat.open({}, { [SEND]: loseAnswer });
  await write('Hello{Enter}');
  await screen.findByText('Not sent');
  chat.announce();

  await screen.findByText('Sent');
  expect(bubbles('Hello')).toHaveLength(1);
  expect(screen.queryByRole('button', { name: 'Try again' })).not.toBeInTheDocument();
});

test('a failed message can be taken back into the field', async () => {
  chat.open({}, { [SEND]: new FakeFailure(429) });
  await write('Hello{Enter}');
  await userEvent.click(await screen.findByRole('button', { name: 'Edit' }));

  expect(screen.getByRole('textbox')).toHaveValue('Hello');
  expect(bubbles('Hello')).toHaveLength(0);
});

test('a message that the server refuses returns to the field, with the reason', async () => {
  chat.open({}, { [SEND]: new FakeFailure(402, { error: 'not_enough_credits' }) });
  chat.user = aUser({ credits: 0 });
  await write('Hello{Enter}');

  expect(await screen.findByRole('alert')).toHaveTextContent('You do not have enough credits');
  expect(screen.getByRole('textbox')).toHaveValue('Hello');
  expect(bubbles('Hello')).toHaveLength(0);
});

test('what is still waiting is not sent in the name of the next member', async () => {
  const answer = openWithSlowAnswers();
  await write('One{Enter}Two{Enter}');
  act(() => session.user.set(aUser({ credits: 50, profile: { ...chat.user.profile, id: 9 } })));
  await answer();

  await waitFor(() => expect(bubbles('One')).toHaveLength(1));
  expect(chat.sends).toHaveLength(1);
  expect(session.user.current.credits).toBe(50);
});
