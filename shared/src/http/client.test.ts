import { fakeApi, FakeFailure, startSession } from '@kindling/shared/testing';
import { api, setFirstData, takeFirstData } from './client';

const send = () => api('POST /api/members/{id}/messages', { params: { id: 2 }, body: { text: 'Hi' } });

async function outcomeOf(call) {
  const outcome = call.catch((error) => error);
  await jest.runAllTimersAsync();
  return outcome;
}

beforeEach(() => {
  jest.useFakeTimers();
  startSession();
});

test.each([0, 503])(
  'a call that fails with %d is retried 5 times, ever later, under one idempotency key',
  async (status) => {
    const times = [];
    const requests = fakeApi({
      'POST /api/members/{id}/messages': () => (times.push(Date.now()), new FakeFailure(status)),
    });

    expect(await outcomeOf(send())).toMatchObject({ status, message: expect.stringContaining('try again') });
    expect(requests).toHaveLength(6);
    expect(new Set(requests.map(({ idempotencyKey }) => idempotencyKey))).toEqual(
      new Set([expect.any(String)]),
    );
    const pauses = times.slice(1).map((time, index) => time - times[index]);
    for (const [index, pause] of pauses.slice(1).entries())
      expect(pause).toBeGreaterThan(1.5 * pauses[index]);
  },
);

test('a refusal is not retried, and each call has a key of its own', async () => {
  const refusal = { error: 'invalid_fields', message: 'Wrong', fields: { text: 'Too long' } };
  const requests = fakeApi({ 'POST /api/members/{id}/messages': new FakeFailure(422, refusal) });

  expect(await outcomeOf(send())).toMatchObject({ code: 'invalid_fields', fields: { text: 'Too long' } });
  await outcomeOf(send());
  expect(requests).toHaveLength(2);
  expect(requests[0].idempotencyKey).not.toBe(requests[1].idempotencyKey);
});

test('data that came with the page answers one call, and none after a write', async () => {
  fakeApi({
    'GET /api/photos': 'fresh',
    'GET /api/chats.php': 'fresh',
    'POST /api/members/{id}/messages': {},
  });
  setFirstData({ '/api/photos': 'early', '/api/chats.php': 'early' });

  expect([await api('GET /api/photos'), await api('GET /api/photos')]).toEqual(['early', 'fresh']);
  await send();
  expect(await api('GET /api/chats.php')).toBe('fresh');
});

test('an answer that came with the page can be taken without waiting, once', () => {
  setFirstData({ '/api/members?gender=male': 'early' });
  const take = (gender) => takeFirstData('GET /api/members', { query: { gender } });

  expect([take('female'), take('male'), take('male')]).toEqual([undefined, 'early', undefined]);
});
