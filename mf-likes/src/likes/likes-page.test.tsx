import { session } from '@kindling/shared/session';
import { aProfile, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { act, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../manifest';
import { LikerPage } from './liker-page';
import { LikesPage } from './likes-page';

const zofia = aProfile({ id: 4, name: 'Zofia', liked: true });
const none = { profiles: [], liked_by: [], matches: [], has_more: [], new_likes: 0 };
const some = {
  profiles: [aProfile({ id: 3, name: 'Maya', liked: true }), zofia],
  liked_by: [
    { ...aProfile(), like_new: true },
    { ...zofia, like_new: false },
  ],
  matches: [zofia],
  has_more: [],
  new_likes: 1,
};

function open(type, answer) {
  fakeApi({ 'GET /api/likes.php': answer });
  renderPage(<LikesPage params={{ type }} />, { manifests: [manifest] });
}

test.each([
  [undefined, 'Received', ['Elena', 'Zofia']],
  ['sent', 'Sent', ['Maya', 'Zofia']],
  ['matches', 'Matches', ['Zofia']],
])('the list %s is the tab %s, with %j', async (type, name, names) => {
  open(type, some);
  const cards = within(await screen.findByRole('list', { name })).getAllByRole('link');

  expect(cards.map(({ textContent }) => textContent.split(',')[0])).toEqual(names);
  expect(screen.getByRole('link', { current: 'page' })).toHaveAttribute(
    'href',
    `/likes/${type ?? 'received'}`,
  );
});

test('a new like is tagged, and counted on its tab', async () => {
  open('received', some);
  expect(await screen.findByRole('link', { name: /Elena/ })).toHaveTextContent('New');
  expect(screen.getByRole('link', { name: /Zofia/ })).not.toHaveTextContent('New');
  expect(screen.getByRole('link', { name: 'Received 1 new' })).toBeVisible();
});

test('an empty list leads to the search, until a match comes in', async () => {
  const answers = [none, some];
  open('matches', () => answers.shift());
  expect(await screen.findByRole('heading', { name: 'No matches yet' })).toBeVisible();
  expect(screen.getByRole('link', { name: 'Search members' })).toHaveAttribute('href', '/members');

  await act(() => session.likes.refresh());
  expect(screen.getByRole('link', { name: /Zofia/ })).toBeVisible();
});

test('likes that did not load can be asked for again', async () => {
  const answers = [new FakeFailure(429), some];
  open('sent', () => answers.shift());
  await userEvent.click(await screen.findByRole('button', { name: 'Try again' }));
  expect(await screen.findByRole('link', { name: /Maya/ })).toBeVisible();
});

test('any other kind of list is not found', () => {
  open('secret', some);
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('This list does not exist');
});

test.each(['received', 'matches'])('an automatic like is marked in the list %s', async (type) => {
  const likers = [{ ...aProfile({ fictional: true }), like_automatic: true }, zofia];
  open(type, { ...none, liked_by: likers, matches: likers });
  expect(await screen.findByRole('link', { name: /Elena/ })).toHaveTextContent('Fictional Automatic');
  expect(screen.getByRole('link', { name: /Zofia/ })).not.toHaveTextContent('Automatic');
});

test('a long list leads to its older likes, and back', async () => {
  const older = { ...none, profiles: [aProfile({ id: 9, name: 'Karin' })] };
  open('sent', ({ query }) => (query.page === '2' ? older : { ...some, has_more: ['profiles'] }));
  await userEvent.click(await screen.findByRole('link', { name: 'Older' }));
  expect(await screen.findByRole('link', { name: /Karin/ })).toHaveAttribute('href', '/likes/m/9');
  expect(screen.queryByRole('link', { name: 'Older' })).not.toBeInTheDocument();
  await userEvent.click(screen.getByRole('link', { name: 'Newer' }));
  expect(await screen.findByRole('link', { name: /Maya/ })).toBeVisible();
});

test('the heart of a sent like takes it back', async () => {
  const requests = fakeApi({ 'GET /api/likes.php': some, 'DELETE /api/likes/{id}': undefined });
  renderPage(<LikesPage params={{ type: 'sent' }} />, { manifests: [manifest] });
  await userEvent.click(await screen.findByRole('button', { name: 'Like Maya', pressed: true }));
  expect(screen.getByRole('button', { name: 'Like Maya', pressed: false })).toBeVisible();
  expect(requests.at(-1)).toMatchObject({ name: 'DELETE /api/likes/{id}', params: { id: '3' } });
});

test("a like's address shows that member's profile under the tabs", async () => {
  const details = { region: null, about: 'Cheese', interests: [], traits: {}, photos: [], likes_me: false };
  fakeApi({
    'GET /api/members/{id}': { profile: { ...aProfile(), ...details }, shared_interests: [], note: null },
    'GET /api/members/{id}/related': { results: [] },
  });
  renderPage(<LikerPage params={{ id: '2' }} />, { path: '/likes/m/2', manifests: [manifest] });
  expect(await screen.findByRole('heading', { level: 1, name: /Elena/ })).toBeVisible();
  expect(screen.getByRole('link', { name: 'Matches' })).toBeVisible();
  expect(location.pathname).toBe('/likes/m/2');
});
