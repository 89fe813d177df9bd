import { aProfile, aUser, FakeFailure } from '@kindling/shared/testing';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { emit, FakeChat, PHOTO } from '../testing/fake-chat';

let chat: FakeChat;
beforeEach(() => {
  sessionStorage.clear();
  window.innerWidth = 1280;
  URL.createObjectURL = () => 'blob:photo';
  URL.revokeObjectURL = () => undefined;
  chat = new FakeChat();
});
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

const GIFTS_PATH = '/members/2/chat?pick=gift';
const press = async (name: string | RegExp) => userEvent.click(await screen.findByRole('button', { name }));
const log = () => screen.getByRole('log');

async function sendChoice(name: string, cost: number) {
  await userEvent.click(await screen.findByRole('radio', { name }));
  expect(chat.sends).toEqual([]);
  await userEvent.click(
    within(screen.getByRole('dialog')).getByRole('button', { name: `Send for ${cost} credits` }),
  );
}

describe('gifts', () => {
  test('a link opens the picker, which sends only by the button that names the cost', async () => {
    chat.open({ path: GIFTS_PATH });
    await sendChoice('Rose', 5);

    expect(await screen.findByRole('link', { name: /You: Gift: Rose/ })).toBeVisible();
    expect(log()).toHaveTextContent('Your gift Rose 5 credits');
    expect([chat.sends.map(({ body }) => body), location.search]).toEqual([[{ gift: 'rose' }], '']);
  });

  test('too few credits lead to the shop, and from there back to the picker', async () => {
    chat.user = aUser({ credits: 4 });
    chat.open({ path: GIFTS_PATH });
    expect(await screen.findByRole('link', { name: 'Buy credits' })).toHaveAttribute(
      'href',
      `/credits?next=${encodeURIComponent(GIFTS_PATH)}`,
    );
  });

  test('one for a fictional profile waits for the confirmation', async () => {
    chat.profile = aProfile({ fictional: true });
    const confirm = () => ({ user: (chat.user = aUser({ fictional_confirmed: true })) });
    chat.open({ path: GIFTS_PATH }, { 'PATCH /api/account': confirm });
    await sendChoice('Rose', 5);
    expect(chat.sends).toEqual([]);

    await press('I understand, send');
    await waitFor(() => expect(chat.sends).toHaveLength(1));
  });

  test('one that fails stays, and is tried again under the same key', async () => {
    let outcome = () => new FakeFailure(429);
    chat.open({ path: GIFTS_PATH }, { 'POST /api/members/{id}/messages/gift': () => outcome() });
    await sendChoice('Rose', 5);
    expect(await screen.findByRole('button', { name: 'Discard' })).toBeVisible();

    outcome = () => chat.acceptAttachment({ kind: 'gift', gift: 'rose', credits: 5 });
    await press('Try again');
    await within(log()).findByText('Sent');
    expect(chat.sends[1].idempotencyKey).toBe(chat.sends[0].idempotencyKey);
    expect(within(log()).getAllByText('Rose')).toHaveLength(1);
  });
});

describe('GIFs', () => {
  test('a built-in one is sent, and leaves the draft alone', async () => {
    chat.open();
    await userEvent.type(await screen.findByRole('textbox'), 'Look');
    await press('Send a GIF');
    await sendChoice('Waving hello', 2);

    await within(log()).findByText('Sent');
    expect(within(log()).getByRole('img', { name: 'Waving hello' })).toBeVisible();
    expect(screen.getByRole('textbox')).toHaveValue('Look');
  });

  test("the provider is asked only for a search, and the server's refusal is shown", async () => {
    const images = { fixed_height: { url: '/cat.gif', width: '300', height: '200' } };
    const data = [{ id: 'cat1', title: 'A cat', images }];
    const fetch = (globalThis.fetch = jest.fn().mockResolvedValue({ ok: true, json: () => ({ data }) }));
    const refusal = new FakeFailure(422, { error: 'gif_unavailable', message: 'Choose another one.' });
    chat.open(
      {},
      {
        'GET /api/gifs': { gifs: [], provider: { url: '/provider', key: 'key', rating: 'pg' } },
        'POST /api/members/{id}/messages/gif': refusal,
      },
    );
    await press('Send a GIF');
    fireEvent.change(await screen.findByRole('searchbox'), { target: { value: ' cat ' } });
    await sendChoice('A cat', 2);

    expect(fetch.mock.calls.map(([url]) => url)).toEqual([
      '/provider/search?api_key=key&q=cat&rating=pg&lang=en&limit=24',
    ]);
    expect(await screen.findByRole('alert')).toHaveTextContent('Choose another one.');
    expect(log()).toBeEmptyDOMElement();
  });
});

describe('photos', () => {
  test('a free member is told that they are for Premium', async () => {
    chat.open();
    await press('Send a photo');
    expect(await screen.findByRole('dialog', { name: 'Only Premium members can send photos' })).toBeVisible();
  });

  test('a premium member sees the photo and its cost before it goes', async () => {
    chat.user = aUser({ paid_user: true });
    const { container } = chat.open();
    await screen.findByRole('textbox');
    await userEvent.upload(
      container.querySelector('[type=file]'),
      new File(['x'], 'dog.jpg', { type: 'image/jpeg' }),
    );
    expect(await screen.findByRole('img', { name: 'dog.jpg' })).toBeVisible();

    await press('Send for 4 credits');
    expect(await screen.findByText('6 credits')).toBeVisible();
    expect(chat.sends[0].body.get('photo').name).toBe('dog.jpg');
  });

  test('one from a partner who has had no answer is blurred until it is tapped', async () => {
    chat.add('', { attachment: PHOTO });
    chat.open();
    await screen.findByRole('button', { name: /Tap to show/ });
    expect(log().querySelector('img')).toHaveAttribute('src', '/blurred');
    await press(/Tap to show/);
    expect(log().querySelector('img')).toHaveAttribute('src', '/real');
  });

  test('after an answer it shows at once', async () => {
    chat.add('Show me', { sender: chat.user.profile.id });
    chat.add('', { attachment: PHOTO });
    chat.open();
    expect((await screen.findByRole('log')).querySelector('img')).toHaveAttribute('src', '/real');
  });
});

test('an emoji goes in at the caret, and Escape closes the picker', async () => {
  chat.open();
  const field = await screen.findByRole('textbox');
  await userEvent.type(field, 'Hi!{ArrowLeft}');
  await press('Emoji');
  await press('🌹');
  expect(field).toHaveValue('Hi🌹!');

  await userEvent.keyboard('{Escape}');
  expect(screen.queryByRole('toolbar')).not.toBeInTheDocument();
});

describe('typing', () => {
  test('is told once for a run of keys', async () => {
    const beacon = jest.spyOn(navigator, 'sendBeacon');
    chat.add('Hello');
    chat.open();
    const field = await screen.findByRole('textbox');
    jest.useFakeTimers();
    for (const value of ['H', 'Hi']) fireEvent.change(field, { target: { value } });
    expect(beacon.mock.calls.map(([address]) => address)).toEqual(['/api/members/2/typing']);
  });

  test('shows in the chat and the list, and ends by itself', async () => {
    chat.add('Hello', { read: true });
    chat.open();
    await screen.findByRole('log');
    await screen.findByRole('link', { name: /Hello/ });
    jest.useFakeTimers();
    emit({ type: 'typing', profile: chat.profile.id });
    expect(screen.getByText('Elena is typing')).toBeVisible();
    expect(screen.getByText('Typing…')).toBeVisible();

    act(() => jest.advanceTimersByTime(5000));
    expect(screen.queryByText(/typing/i)).not.toBeInTheDocument();
  });
});
