import { Link } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { aProfile, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { act, fireEvent, screen } from '@testing-library/react';
import { NewLike } from './new-like';

const profile = { ...aProfile(), like_new: true, like_automatic: false };
const likes = { profiles: [], liked_by: [profile], matches: [], new_likes: 1 };
const pass = (milliseconds) => act(() => jest.advanceTimersByTimeAsync(milliseconds));

function arrive(query, { answer = () => profile, ...situation } = {}) {
  const requests = fakeApi({ 'GET /api/auto-like.php': answer, 'GET /api/likes.php': likes });
  const page = (
    <>
      <NewLike />
      <Link to="/chats">Messages</Link>
    </>
  );
  renderPage(page, { path: `/members${query}`, ...situation });
  return requests;
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('it opens after t seconds, t is then removed, and the likes reload 500 ms later', async () => {
  const requests = arrive('?gender=male&t=3#top');
  await pass(2999);
  expect(requests).toEqual([]);
  expect(location.search).toBe('?gender=male&t=3');

  await pass(1);
  expect(session.modals.current).toEqual({ parcel: 'new-like', props: { profile } });
  expect(location.search + location.hash).toBe('?gender=male#top');

  await pass(499);
  expect(session.likes.unseen).toBe(0);
  await pass(1);
  expect(session.likes.unseen).toBe(1);
  await pass(60_000);
  expect(requests).toHaveLength(2);
});

test('it also opens on the page that the member moved on to', async () => {
  arrive('?t=3');
  fireEvent.click(screen.getByRole('link'));
  await pass(3000);
  expect(session.modals.current?.parcel).toBe('new-like');
  expect(location.pathname).toBe('/chats');
});

test.each(['', 'soon', '-1', '1e3', 'Infinity', '99999999999'])('t=%s is only removed', async (value) => {
  const requests = arrive(`?t=${value}`);
  await pass(1000);
  expect(location.search).toBe('');
  expect(requests).toEqual([]);
});

test.each([
  ['no like', undefined],
  ['a refusal', new FakeFailure(429)],
])('%s opens nothing', async (_name, outcome) => {
  const requests = arrive('?t=0', { answer: () => outcome });
  await pass(1000);
  expect(requests).toHaveLength(1);
  expect(session.modals.current).toBeUndefined();
});

test('nothing is asked for a visitor', async () => {
  const requests = arrive('?t=1', { user: null });
  await pass(5000);
  expect(requests).toEqual([]);
});

test('a logout stops the timer', async () => {
  const requests = arrive('?t=1');
  act(() => session.user.set(null));
  await pass(5000);
  expect(requests).toEqual([]);
});

test('a like that arrives after the logout is not shown', async () => {
  arrive('?t=0', { answer: () => new Promise((resolve) => setTimeout(resolve, 200, profile)) });
  await pass(100);
  act(() => session.user.set(null));
  await pass(1000);
  expect(session.modals.current).toBeUndefined();
});
