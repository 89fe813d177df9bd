import { api } from '@kindling/shared/http';
import { session } from '@kindling/shared/session';
import { aUser, fakeApi, FakeFailure, startSession } from '@kindling/shared/testing';
import { stayCurrent } from './stay-current';

const POLL = ['GET /api/chats.php', 'GET /api/likes.php', 'GET /api/user.php'];
const LOGGED_OUT = new FakeFailure(403, { error: 'authentication_required' });

let streams, channel, requests, user, stop;

const pass = (milliseconds) => jest.advanceTimersByTimeAsync(milliseconds);
const taken = () =>
  requests
    .splice(0)
    .map(({ name }) => name)
    .sort();
const openStreams = () => streams.filter((stream) => !stream.close.mock.calls.length);
const fromOtherTab = (data) => channel.onmessage({ data });

function open(situation) {
  startSession(situation);
  stop = stayCurrent();
}

beforeEach(() => {
  jest.useFakeTimers();
  streams = [];
  user = { user: aUser() };
  globalThis.EventSource = class {
    static CLOSED = 2;
    close = jest.fn();
    constructor() {
      streams.push(this);
    }
  };
  channel = { postMessage: jest.fn(), close: jest.fn() };
  globalThis.BroadcastChannel = jest.fn(() => channel);
  requests = fakeApi({
    'GET /api/user.php': () => user,
    'GET /api/chats.php': { chats: [], unread_messages: 3 },
    'GET /api/likes.php': { profiles: [], liked_by: [], matches: [], new_likes: 2 },
    'GET /api/photos': LOGGED_OUT,
  });
});

afterEach(() => stop());

describe('polling', () => {
  test('starts 5 seconds after the load, and repeats every 60', async () => {
    open();
    streams[0].onopen();
    await pass(4999);
    expect(taken()).toEqual([]);
    await pass(1);
    expect(taken()).toEqual(POLL);
    await pass(59_999);
    expect(taken()).toEqual([]);
    await pass(1);
    expect(taken()).toEqual(POLL);
  });

  test('repeats every 300 seconds while push is subscribed', async () => {
    open();
    session.push = { isSubscribed: true };
    await pass(5000);
    taken();
    await pass(299_999);
    expect(taken()).toEqual([]);
    await pass(1);
    expect(taken()).toEqual(POLL);
  });

  test('does not run for a visitor, and starts with their counts when they log in', async () => {
    open({ user: null });
    await pass(600_000);
    expect([taken(), streams]).toEqual([[], []]);

    session.user.set(aUser());
    await pass(0);
    expect([session.chats.unread, session.likes.unseen, openStreams().length]).toEqual([3, 2, 1]);
  });
});

describe('live events', () => {
  test('refresh what they outdate, and reach the other tabs', async () => {
    open();
    const event = { type: 'message', conversation: 1, profile: 2, message: 3 };
    streams[0].onmessage({ data: JSON.stringify(event) });
    await pass(0);

    expect(taken()).toEqual(['GET /api/chats.php']);
    expect(channel.postMessage).toHaveBeenCalledWith({ type: 'event', member: 1, event });
  });

  test('catch up after a lost connection', async () => {
    open();
    await pass(5000);
    taken();
    streams[0].onopen();
    await pass(0);
    expect(taken()).toEqual(POLL);
  });

  test('connect again 5 seconds after a refusal', async () => {
    open();
    Object.assign(streams[0], { readyState: 2 }).onerror();
    await pass(4999);
    expect(streams).toHaveLength(1);
    await pass(1);
    expect(streams).toHaveLength(2);
  });
});

test('authentication_required logs out quietly, and everything stops', async () => {
  open({ unread: { messages: 4, likes: 1 } });
  await api('GET /api/photos').catch(session.toasts.error);
  taken();
  await pass(600_000);

  expect([session.user.current, session.chats.unread, session.toasts.shown]).toEqual([null, 0, []]);
  expect([taken(), openStreams()]).toEqual([[], []]);
});

test('the refusal of a call from before a login does not end that login', async () => {
  open({ user: null });
  const refused = api('GET /api/photos').catch(() => undefined);
  jest.advanceTimersByTime(1);
  session.user.set(aUser());
  await refused;
  expect(session.user.id).toBe(1);
});

describe('another tab', () => {
  test('that logs in or out takes this one along', async () => {
    open({ user: null });
    fromOtherTab({ type: 'login', member: 1 });
    await pass(0);
    expect(session.user.id).toBe(1);

    user = LOGGED_OUT;
    fromOtherTab({ type: 'login', member: undefined });
    await pass(0);
    expect(session.user.current).toBeNull();
  });

  test('that starts too late to hear of a login is told again', async () => {
    open();
    channel.postMessage.mockClear();
    fromOtherTab({ type: 'login', member: undefined });
    await pass(0);
    expect(channel.postMessage.mock.calls).toEqual([[{ type: 'login', member: 1 }]]);
  });

  test("passes on this member's events, and no other's", async () => {
    open();
    fromOtherTab({ type: 'event', member: 9, event: { type: 'account' } });
    fromOtherTab({ type: 'event', member: 1, event: { type: 'match', profile: 2 } });
    await pass(0);

    expect(taken()).toEqual(['GET /api/likes.php']);
    expect(session.modals.current).toBeUndefined();
  });
});
